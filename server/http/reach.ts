import { type AddressInfo, BlockList, isIP, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Request } from "express";
import type { Reach } from "../../shared/model/hall.ts";
import type { Context } from "./context.ts";

function blockOf(...ranges: [string, number][]): (address: string) => boolean {
  const list = new BlockList();
  for (const [network, prefix] of ranges) list.addSubnet(network, prefix, isIPv6(network) ? "ipv6" : "ipv4");
  return (address) => isIP(address) !== 0 && list.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

const isLoopback = blockOf(["127.0.0.0", 8], ["::1", 128]);
const isPrivate = blockOf(["10.0.0.0", 8], ["172.16.0.0", 12], ["192.168.0.0", 16], ["fc00::", 7]);
/** Home routers hand these out, while containers and VPNs take the other private ranges. */
const isHomeLike = blockOf(["192.168.0.0", 16]);

/** The addresses that an invite link should begin with. */
export function reachOf({ server, options }: Context, request: Request): Reach {
  if (options.publicUrl) return { origins: [options.publicUrl], isLocalNetwork: false };
  const hostname = (request.hostname ?? "").replace(/^\[|\]$/g, "");
  const isThisComputer = isLoopback(hostname) || /(^|\.)localhost$/.test(hostname) || hostname === "0.0.0.0";
  if (!isThisComputer) {
    const isLocalNetwork = isPrivate(hostname) || hostname.endsWith(".local") || !/[.:]/.test(hostname);
    return { origins: [`${request.protocol}://${request.host}`], isLocalNetwork };
  }
  const { address, port } = server.address() as AddressInfo;
  // The machine's addresses are told only to somebody sitting at it.
  const isOpen =
    (address === "0.0.0.0" || address === "::") &&
    isLoopback(request.socket.remoteAddress ?? "") &&
    !request.headers["x-forwarded-for"];
  const addresses = Object.values(isOpen ? networkInterfaces() : {})
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((entry) => entry.address)
    .sort((one, other) => Number(isHomeLike(other)) - Number(isHomeLike(one)));
  return { origins: addresses.map((own) => `http://${own}:${port}`), isLocalNetwork: addresses.every(isPrivate) };
}
