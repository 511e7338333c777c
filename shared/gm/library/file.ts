import * as z from "zod";
import { DESIGN_LIMITS } from "../../model/design.ts";
import {
  LIBRARY_FILE_KIND,
  LIBRARY_FORMAT,
  LIBRARY_LIMITS,
  type LibraryItem,
  libraryItemSchema,
  MEGABYTE,
} from "../../model/library.ts";
import { BadFile, oneLine } from "../../rules/npc/fultimator/field.ts";
import { parseJson } from "../../rules/npc/fultimator/json.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";

export const LIBRARY_TOO_LARGE = `is larger than the limit of ${LIBRARY_LIMITS.fileBytes / MEGABYTE} MB`;

const LONGEST_FAULT = 300;
/** An encounter is the largest of items, and this leaves room for what wraps it. */
const LONGEST_ITEM = DESIGN_LIMITS.whole + 100;

const markSchema = z.object({ kind: z.literal(LIBRARY_FILE_KIND) });
const formatSchema = z.object({ format: z.int().min(1) });
const listSchema = z.strictObject({ ...markSchema.shape, ...formatSchema.shape, items: z.array(z.unknown()) });

export const libraryFile = (items: readonly LibraryItem[]) => ({
  kind: LIBRARY_FILE_KIND,
  format: LIBRARY_FORMAT,
  items,
});

/** One item to a line, which a person can still read, at little more than the size of the items. */
export function libraryText(items: readonly LibraryItem[]): string {
  const lines = items.map((item) => JSON.stringify(item)).join(",\n");
  return `{"kind":"${LIBRARY_FILE_KIND}","format":${LIBRARY_FORMAT},"items":[\n${lines}\n]}\n`;
}

/** Whether a file says that it is a library, sound or not. */
export function isLibraryFile(bytes: Uint8Array): boolean {
  try {
    return markSchema.safeParse(parseJson(bytes, { values: 0 })).success;
  } catch (error) {
    if (error instanceof BadFile) return false;
    throw error;
  }
}

function checked<Output>(schema: z.ZodType<Output>, value: unknown, place: PropertyKey[] = []): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = z.core.toDotPath([...place, ...(issue?.path ?? [])]) || "its top level";
  throw new BadFile(oneLine(`has a fault at ${path}: ${issue?.message}`.slice(0, LONGEST_FAULT)));
}

function readItems(bytes: Uint8Array): LibraryItem[] {
  if (bytes.length > LIBRARY_LIMITS.fileBytes) throw new BadFile(LIBRARY_TOO_LARGE);
  const file = parseJson(bytes, { values: 0 });
  if (!markSchema.safeParse(file).success)
    throw new BadFile(`is not a library: its kind is not "${LIBRARY_FILE_KIND}"`);
  const { format } = checked(formatSchema, file);
  if (format > LIBRARY_FORMAT)
    throw new BadFile(`is from a newer World's Fable: its format is ${format}, and this one reads ${LIBRARY_FORMAT}`);
  const { items } = checked(listSchema, file);
  if (items.length > LIBRARY_LIMITS.items)
    throw new BadFile(`holds more than the limit of ${LIBRARY_LIMITS.items} items`);
  return items.map((item, index) => {
    if (JSON.stringify(item).length > LONGEST_ITEM)
      throw new BadFile(`has a fault at items[${index}]: it is past the limit of ${DESIGN_LIMITS.whole} characters`);
    return checked(libraryItemSchema, item, ["items", index]);
  });
}

/** One bad item refuses the whole file. */
export function readLibrary(bytes: Uint8Array, fileName: string): Ruling<LibraryItem[]> {
  try {
    return granted(readItems(bytes));
  } catch (error) {
    if (error instanceof BadFile) return denied(`${oneLine(fileName)} ${error.message}.`);
    throw error;
  }
}
