import * as z from "zod";

const MAX_LENGTH = 300;

/** The first thing wrong with some input, on one line. It may quote that input, so it is kept short. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const place = issue?.path.length ? `${z.core.toDotPath(issue.path)}: ` : "";
  return `${place}${issue?.message}`.slice(0, MAX_LENGTH);
}
