import * as z from "zod";
import type { ClientMessage, Reply } from "../../shared/model/protocol.ts";
import { type Command, commandSchema } from "../../shared/rules/commands.ts";
import { describeIssue } from "../describe-issue.ts";
import { malformed } from "./refusals.ts";

const commandId = z.string().regex(/^[\w-]{1,64}$/, "Use 1 to 64 letters, digits, dashes or underscores");

const messageSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("command"), id: commandId, turn: z.int().min(1), command: commandSchema }),
  z.strictObject({ kind: z.literal("ping") }),
]);

const withId = z.object({ id: commandId });

export type CommandMessage = Extract<ClientMessage<Command>, { kind: "command" }>;

export function readMessage(bytes: Buffer): ClientMessage<Command> | { kind: "malformed"; reply: Reply } {
  let json: unknown;
  try {
    json = JSON.parse(bytes.toString());
  } catch {
    return { kind: "malformed", reply: { id: null, ...malformed("it is not JSON") } };
  }
  const { data, error } = messageSchema.safeParse(json);
  if (!error) return data;
  const id = withId.safeParse(json).data?.id ?? null;
  return { kind: "malformed", reply: { id, ...malformed(describeIssue(error)) } };
}
