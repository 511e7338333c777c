import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { findService } from "../../scripts/find-services.ts";
import { FROM_BUILD, OWN_ENVIRONMENT, PROJECT } from "../support/server.ts";

/** Real PostgreSQL, Redis, nginx and game servers, each a child of the tests, on free loopback ports. */

const HOST = "127.0.0.1";
/** PostgreSQL refuses to run as root. */
const UNPRIVILEGED = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function listens(port: number) {
  const socket = connect(port, HOST);
  await once(socket, "connect").finally(() => socket.destroy());
}

async function service(program: string, args: string[], options: object, isReady: () => Promise<unknown>) {
  let [child, exited, log] = [undefined, undefined, ""];
  async function start() {
    child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"], ...options });
    const killOrphan = () => child.kill("SIGKILL");
    process.on("exit", killOrphan);
    exited = once(child, "exit").finally(() => process.off("exit", killOrphan));
    child.stderr.on("data", (text) => {
      log += text;
    });
    while (
      !(await isReady().then(
        () => true,
        () => false,
      ))
    ) {
      if (child.exitCode !== null) throw new Error(`${program} did not start: ${log}`);
      await sleep(50);
    }
  }
  await start();
  return {
    start,
    log: () => log,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

export async function ask(url: string, sql: string, ...values: unknown[]) {
  const client = new pg.Client({ connectionString: url, options: "-c search_path=worlds_fable" });
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

export async function startPostgres() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "worlds-fable-postgres-")), await freePort()];
  if (UNPRIVILEGED.uid) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const options = { ...UNPRIVILEGED, cwd: folder };
  const making = ["-D", "data", "--username=fable", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
  execFileSync(findService("initdb"), making, options);
  const urlOf = (name: string) => `postgres://fable@${HOST}:${port}/${name}`;
  const args = ["-D", "data", "-h", HOST, "-p", `${port}`, "-k", ""];
  const running = await service(findService("postgres"), args, options, () => ask(urlOf("postgres"), "SELECT 1"));
  let databases = 0;
  return {
    ...running,
    /** Gives its URL. */
    async newDatabase(settings = "") {
      const name = `games${databases++}`;
      await ask(urlOf("postgres"), `CREATE DATABASE ${name} ${settings}`);
      return urlOf(name);
    },
    async remove() {
      await running.stop("SIGQUIT");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", HOST, "--port", `${port}`, "--save", ""];
  const running = await service(findService("redis-server"), args, { cwd: tmpdir() }, () => listens(port));
  return { ...running, url: `redis://${HOST}:${port}` };
}

export async function startMember(name: string, environment: Record<string, string>, flags: string[] = []) {
  const [port, metricsPort] = [await freePort(), await freePort()];
  const args = [
    ...FROM_BUILD,
    "serve",
    "--name",
    name,
    "--port",
    `${port}`,
    "--metrics-port",
    `${metricsPort}`,
    ...flags,
  ];
  const options = { cwd: PROJECT, env: { ...OWN_ENVIRONMENT, ...environment } };
  const running = await service(process.execPath, args, options, () => listens(metricsPort));
  async function metric(name: string) {
    const text = await (await fetch(`http://${HOST}:${metricsPort}/metrics`)).text();
    return Number(text.match(new RegExp(`^worlds_fable_${name} (\\d+)`, "m"))[1]);
  }
  return { ...running, name, port, url: `http://${HOST}:${port}`, metric };
}

/** On the configuration that hosts are given. */
export async function startNginx(members: { name: string; port: number }[]) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "worlds-fable-nginx-")), await freePort()];
  const site = members.reduce(
    (text, member) => text.replaceAll(`${member.name}:2567`, `${HOST}:${member.port}`),
    readFileSync(join(PROJECT, "deploy/nginx.conf"), "utf8").replace("listen 8080", `listen ${HOST}:${port}`),
  );
  mkdirSync(join(folder, "temp"));
  const temps = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`).join(" ");
  const configuration = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temps} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), configuration);
  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const running = await service(findService("nginx"), args, {}, () => listens(port));
  return {
    url: `http://${HOST}:${port}`,
    async remove() {
      await running.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
