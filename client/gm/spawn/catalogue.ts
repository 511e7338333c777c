import { computed, signal } from "@preact/signals";
import { ENCOUNTERS } from "../../../shared/content/encounters.ts";
import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { DUNGEONS } from "../../../shared/content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { ORDEAL_KINDS, scriptsOf } from "../../../shared/content/ordeals.ts";
import { designOf } from "../../../shared/gm/designs.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { FoeDesign, Spawnable } from "../../../shared/model/design.ts";
import { siteFor } from "../../../shared/rules/placed/faces.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { SHADES } from "../../art/heraldry.ts";
import type { Shades } from "../../map/picture.ts";
import { siteLook } from "../../store/names.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { library } from "../library/store.ts";
import { designLine, npcLine } from "../library/words.ts";

/** All that the GM can search for and pick up. */

export type Shelf = "villains" | "creatures" | "encounters" | "mine";

export type Entry = {
  key: string;
  shelf: Shelf;
  name: string;
  line: string;
  text: string;
  /** What its portrait shows, so that a search for "wolf" finds one with another name. */
  likeness?: string;
  level: number;
  icon: string;
  shades: Shades;
} & ({ foe: FoeDesign } | { what: Spawnable });

const ONE = { count: 1, rank: null, stage: null };

function foeEntry(shelf: Shelf, key: string, foe: FoeDesign): Entry {
  const npc = npcOf(foe);
  const { name, level, description: text } = npc;
  const look = { icon: fabulaIcon(npc.icon), shades: npc.villain ? SHADES.villain : SHADES.peril };
  return { key: `${foe.kind} ${key}`, shelf, name, line: npcLine(npc), text, likeness: npc.icon, level, ...look, foe };
}

function encounterEntry(shelf: Shelf, key: string, what: Spawnable): Entry {
  const design = designOf(what);
  const { name, text, level } = design;
  const { icon, shades } = siteLook(siteFor({ what, hex: 0, runByGm: false }, 0));
  return { key: `${what.kind} ${key}`, shelf, name, line: designLine(design), text, level, icon, shades, what };
}

const weakestFirst = (entries: Entry[]): Entry[] => entries.sort((one, other) => one.level - other.level);

const READY = [
  ...keysOf(VILLAINS).map((id) => foeEntry("villains", id, { kind: "villain", id, ...ONE })),
  ...weakestFirst(keysOf(CREATURES).map((id) => foeEntry("creatures", id, { kind: "creature", id, ...ONE }))),
  ...weakestFirst([
    ...keysOf(CONFLICT_ENCOUNTERS).map((id) => encounterEntry("encounters", id, { kind: "conflict", id })),
    ...keysOf(DUNGEONS).map((id) => encounterEntry("encounters", id, { kind: "dungeon", id })),
    ...keysOf(ENCOUNTERS).map((id) => encounterEntry("encounters", id, { kind: "site", id })),
    ...ORDEAL_KINDS.flatMap((of) =>
      Object.keys(scriptsOf(of)).map((id) => encounterEntry("encounters", `${of} ${id}`, { kind: "ordeal", of, id })),
    ),
  ]),
];

/** Kept in the list, so that a stray click or Esc cannot lose it. */
export const lastComposed = signal<Spawnable | null>(null);

function unsaved(): Entry[] {
  if (!lastComposed.value) return [];
  const entry = encounterEntry("mine", "last", lastComposed.value);
  return [{ ...entry, line: `${SPAWN.lastComposed} · ${entry.line}` }];
}

export const catalogue = computed((): Entry[] => [
  ...unsaved(),
  ...library.value.npcs.map(({ id, npc }) => foeEntry("mine", id, { kind: "npc", npc, ...ONE })),
  ...library.value.encounters.map(({ id, design }) => encounterEntry("mine", id, { kind: "design", design })),
  ...READY,
]);
