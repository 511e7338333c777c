import * as z from "zod";
import { ORDERS, type Order } from "../../shared/gm/orders.ts";
import type { ClientMessage, Reply } from "../../shared/model/protocol.ts";
import { describeIssue } from "../describe-issue.ts";
import { malformed } from "../play/refusals.ts";

const commandId = z.string().regex(/^[\w-]{1,64}$/, "Use 1 to 64 letters, digits, dashes or underscores");

const messageSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("ping") }),
  ...ORDERS.map(({ shape }) => z.strictObject({ id: commandId, turn: z.int().min(0), ...shape })),
]);

const withId = z.object({ id: commandId });

export function readMessage(bytes: Buffer): ClientMessage<Order> | { kind: "malformed"; reply: Reply } {
  let json: unknown;
  try {
    json = JSON.parse(bytes.toString());
  } catch {
    return { kind: "malformed", reply: { id: null, ...malformed("it is not JSON") } };
  }
  const { data, error } = messageSchema.safeParse(json);
  if (!error) return data as ClientMessage<Order>;
  const id = withId.safeParse(json).data?.id ?? null;
  return { kind: "malformed", reply: { id, ...malformed(describeIssue(error)) } };
}
