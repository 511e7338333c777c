import { GOD_COUNT } from "../../shared/content/basics.ts";
import { UNDO_DEPTH } from "../../shared/engine/apply.ts";
import { GM_LIMITS } from "../../shared/model/gm.ts";
import { TRIAL_LIMITS } from "../../shared/vocabulary/trials.ts";
import { byField, damaged, entryFor, type Path, visitFields } from "./fields.ts";

/** What any part of a file must keep to, whatever its shape. All is far above what play brings about. */

const LONGEST_TEXT = 20_000;
const LONGEST_LIST = 5000;

/** Lists over which the rules do more than one pass. */
const LONGEST_LISTS = byField([
  ["sections standings briefings starts rivals", GOD_COUNT.max],
  ["placed", GM_LIMITS.placed],
  ["members", GOD_COUNT.max + 1],
  ["joints effects after outcomes payoff objectives approaches loadouts nemeses", 32],
  ["combatants agenda owed boons options targets bonds offers", 100],
  ["challenges", TRIAL_LIMITS.challenges],
  ["aids arts keepsakes attempts quests", 50],
  ["moves", 200],
  ["god.parties god.settlements god.projects orders hunts", 500],
]);

/** People's own words, which the rules never use to look anything up. */
const PROSE = new Set(
  "name text seed identity theme origin hero sacrificed traits who whom by was title notes description note reason told slip won lost".split(
    " ",
  ),
);

/** As a key, or as an id that the rules use as one, such a word would reach what all objects share. */
export const isReserved = (word: string): boolean => word in Object.prototype;

export function checkSizes(root: unknown, start: Path): void {
  visitFields(root, start, (field) => {
    const { value, path, name } = field;
    if (isReserved(name)) throw damaged(path, "is a reserved word");
    if (typeof value === "string") {
      if (value.length > LONGEST_TEXT) throw damaged(path, `is longer than the limit of ${LONGEST_TEXT} characters`);
      // What a patch holds is looked at again, once it is in its place.
      if (isReserved(value) && !PROSE.has(name) && name !== "value") throw damaged(path, "is a reserved word");
    } else if (typeof value === "object" && value !== null) {
      const isHistory = name === "undo" && path.at(-1) === name;
      const most = (Array.isArray(value) && (isHistory ? UNDO_DEPTH : entryFor(LONGEST_LISTS, field))) || LONGEST_LIST;
      if (Object.keys(value).length > most) throw damaged(path, `holds more than the limit of ${most} entries`);
    }
  });
}
