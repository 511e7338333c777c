import * as z from "zod";
import { MAP_SIZES } from "../content/map-sizes.ts";
import { TERRAINS } from "../content/terrains.ts";
import { DESIGN_LIMITS, encounterDesignSchema } from "./design.ts";
import { npcSchema } from "./npc.ts";
import { lineSchema } from "./schemas.ts";

/** What a GM keeps from game to game. */

export const LIBRARY_FILE_KIND = "worlds-fable-library";
export const LIBRARY_FORMAT = 1;

export const MEGABYTE = 1024 * 1024;
/** `bytes` is of all the items as JSON. A file may be larger, as an editor may indent it. */
export const LIBRARY_LIMITS = { items: 2000, bytes: 5 * MEGABYTE, fileBytes: 16 * MEGABYTE };

const CODES = Object.values(TERRAINS).map(({ code }) => code);
const { small, huge } = MAP_SIZES;
const WIDTHS = `A row must have from ${small.width} to ${huge.width} hexes`;
const HEIGHTS = `A map must have from ${small.height} to ${huge.height} rows`;

const row = z
  .string()
  .min(small.width, WIDTHS)
  .max(huge.width, WIDTHS)
  .regex(new RegExp(`^[${CODES.join("")}]*$`), `A row can hold only the letters ${CODES.join(", ")}`);

export const savedMapSchema = z.strictObject({
  name: lineSchema("A map's name", DESIGN_LIMITS.name),
  terrain: z
    .array(row)
    .min(small.height, HEIGHTS)
    .max(huge.height, HEIGHTS)
    .refine((rows) => rows.every(({ length }) => length === rows[0]?.length), "All rows must be of one length")
    .readonly(),
});

export const libraryItemSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("npc"), npc: npcSchema }),
  z.strictObject({ kind: z.literal("encounter"), design: encounterDesignSchema }),
  z.strictObject({ kind: z.literal("map"), map: savedMapSchema }),
]);

export type SavedMap = z.output<typeof savedMapSchema>;
export type LibraryItem = z.output<typeof libraryItemSchema>;

/** Its id is a hash of the item, so that nothing is kept twice and no write can overwrite another. */
export type LibraryEntry = LibraryItem & { id: string; format: number };

export interface LibraryReceipt {
  /** One for each item that was sent, in order. */
  ids: string[];
  /** How many of them the library did not hold already. */
  added: number;
}
