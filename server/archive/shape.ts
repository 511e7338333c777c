import * as z from "zod";
import type { God } from "../../shared/model/god.ts";
import { damaged, type Path } from "./fields.ts";
import type { GameFile } from "./file.ts";
import schema from "./schema.json" with { type: "json" };

type Issue = z.core.$ZodIssue;

/** The issue says only that the value was never meant as this member of a union. */
const isOtherKind = ({ code, path }: Issue): boolean =>
  path.length === 0
    ? code !== "unrecognized_keys"
    : path.length === 1 && (path[0] === "kind" || path[0] === "op") && code === "invalid_value";

/** Zod blames a whole union, so this follows the member that the value was meant to be. */
function faultOf(issue: Issue, start: Path): Error {
  const path = [...start, ...issue.path];
  if (issue.code !== "invalid_union") return damaged(path, issue.message);
  const [meant] = issue.errors.find((issues) => !issues.some(isOtherKind)) ?? [];
  if (meant) return faultOf(meant, path);
  const issues = issue.errors.flat().filter(isOtherKind);
  const kind = issues.find((other) => other.path.length > 0);
  if (kind) return damaged([...path, ...kind.path], "is not one that the game knows");
  return issues[0] ? faultOf(issues[0], path) : damaged(path, issue.message);
}

const error = ({ input }: { input?: unknown }) => (input === undefined ? "is missing" : undefined);

export function checkAgainst(parser: z.ZodType, value: unknown, path: Path): void {
  const issue = parser.safeParse(value, { error }).error?.issues[0];
  if (issue) throw faultOf(issue, path);
}

/** Gives back the very value, as zod's copy would have its keys in another order. */
function checker<Shape>(root: object): (value: unknown, path: Path) => Shape {
  let parser: z.ZodType | undefined;
  return (value, path) => {
    parser ??= z.fromJSONSchema({ ...root, $defs: schema.$defs as object } as z.core.JSONSchema.JSONSchema);
    checkAgainst(parser, value, path);
    return value as Shape;
  };
}

export const asGameFile = checker<GameFile>(schema);
export const asGod = checker<God>(schema.$defs.God);
