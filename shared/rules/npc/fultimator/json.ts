import { BadFile, oneLine } from "./field.ts";
import { IMPORT_LIMITS } from "./limits.ts";

/** Browsers and Node both have it, though the language's own types do not. */
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

function decode(bytes: Uint8Array): string {
  const label = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    throw new BadFile("is not text in UTF-8 or UTF-16: save it again as UTF-8");
  }
}

/** Values read so far, in all the files of one zip. */
export interface Tally {
  values: number;
}

/** Refuses what is past the limits before the parser builds any of it. */
function measure(text: string, tally: Tally): void {
  let depth = 0;
  let isQuoted = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) index += mark === "\\" ? 1 : 0;
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === "[" || mark === "{" || mark === ",") {
      if (mark !== "," && ++depth > IMPORT_LIMITS.depth) {
        throw new BadFile(`is nested deeper than the limit of ${IMPORT_LIMITS.depth} levels`);
      }
      if (++tally.values > IMPORT_LIMITS.values) {
        throw new BadFile(`holds more than the limit of ${IMPORT_LIMITS.values} values`);
      }
    }
  }
}

export function parseJson(bytes: Uint8Array, tally: Tally): unknown {
  const text = decode(bytes);
  if (text.trim() === "") throw new BadFile("is empty");
  measure(text, tally);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadFile(`is not valid JSON (${oneLine((error as Error).message)})`);
  }
}
