import type { FoeDesign } from "../../../shared/model/design.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import type { Combatant } from "../../../shared/resolvers/fabula/types.ts";
import { library } from "../library/store.ts";
import { NpcCard } from "../npc/card.tsx";
import { Unfold } from "../spawn/unfold.tsx";
import { currentTable } from "../store.ts";
import { FIGHTER } from "./words.ts";

function foesPlacedAt(site: number): FoeDesign[] {
  const what = currentTable().world.placed.find((placed) => placed.site === site)?.what;
  const design = what?.kind === "design" ? what.design : undefined;
  if (design?.kind === "dungeon") return [...design.rooms, design.danger].flatMap(({ foes }) => foes);
  return design?.kind === "peril" ? design.foes : [];
}

/** The sheet behind one of the GM's own NPCs. Its notes hold the rules that only the GM can play. */
export function NpcSheet({ joint, who }: { joint: Joint; who: Combatant }) {
  const placed = foesPlacedAt(joint.site).flatMap((foe) => (foe.kind === "npc" ? foe.npc : []));
  const npc = [...placed, ...library.value.npcs.map((item) => item.npc)].find(({ name }) => `npc:${name}` === who.kind);
  return npc ? (
    <Unfold title={FIGHTER.sheet(npc.notes.length)}>
      <NpcCard npc={npc} />
    </Unfold>
  ) : null;
}
