import { addTo } from "../kernel/counts.ts";
import { distanceToNearest, type Hex } from "../kernel/hex.ts";
import type { Briefing, Draft, Game, World } from "../model/game.ts";
import type { God } from "../model/god.ts";
import type { Land } from "../model/land.ts";
import { wondersOf } from "../rules/tribe/effects.ts";
import { enterPhase, freshTurn } from "../rules/tribe/phases.ts";
import { look } from "../rules/tribe/rolls.ts";
import { reprovision } from "../rules/tribe/stores.ts";
import { incomeOf } from "../rules/upkeep/income.ts";
import { askForWonder } from "../rules/wonders/monuments.ts";
import { sightOf } from "../world/sight.ts";

/** Fixes the world as every god will see it this turn, and readies each god to play. */
export function openTurn(previous: World, drafts: readonly Draft[]): Game {
  const standings = previous.board.standings.map((standing, seat) => {
    const god = drafts[seat]?.me;
    if (!god) return standing;
    return { ...standing, xp: god.xp, age: god.age, goals: [...god.goals], wonders: wondersOf(god), out: god.out };
  });
  const world: World = {
    ...previous,
    board: { ...previous.board, standings },
    land: { ...previous.land, ...publicFaces(drafts) },
    briefings: drafts.map((draft) => ({ report: draft.me.journal, contacts: contactsOf(draft, drafts) })),
  };
  const sections = drafts.map((closed) => {
    const draft = { ...closed, world, board: world.board, atlas: { ...closed.atlas, parties: [] } };
    wake(draft);
    return { god: draft.me, atlas: draft.atlas, undo: [] };
  });
  return { world, sections };
}

function wake(draft: Draft): void {
  const { me } = draft;
  me.journal = [];
  me.thisTurn = freshTurn();
  if (me.out) return;
  enterPhase(me, "growth");
  reprovision(me);
  for (const party of me.parties) Object.assign(party, { travel: null, raid: null, lineage: [party.id] });
  for (const { resource, amount } of incomeOf(draft)) addTo(me.stock, resource, amount);
  look(draft, sightOf(draft.world.land.terrain, me));
  if (!me.question) askForWonder(draft);
}

/** Gods are copied before they change, so the world may share these parts with them. */
const publicFaces = (drafts: readonly Draft[]): Pick<Land, "parties" | "settlements"> => ({
  parties: drafts.flatMap(({ me, seat }) =>
    me.parties.map(({ id, hex, units, safeUntil }) => ({ seat, id, hex, units, safeUntil })),
  ),
  settlements: drafts.flatMap(({ me, seat }) => me.settlements.map((settlement) => ({ ...settlement, seat }))),
});

const presenceOf = (god: God): Hex[] => [
  ...god.parties.map(({ hex }) => hex),
  ...god.settlements.flatMap(({ hexes }) => hexes),
];

function contactsOf({ me, seat }: Draft, drafts: readonly Draft[]): Briefing["contacts"] {
  return drafts.flatMap((rival) => {
    if (rival.seat === seat) return [];
    const theirs = presenceOf(rival.me);
    const meets = (hex: Hex) => distanceToNearest(hex, theirs) <= 1;
    const met = me.parties.filter(({ hex }) => meets(hex));
    const isAtHome = met.some(({ away }) => !away) || me.settlements.some(({ hexes }) => hexes.some(meets));
    if (isAtHome) return { seat: rival.seat, party: null };
    return met[0] ? { seat: rival.seat, party: met[0].id } : [];
  });
}
