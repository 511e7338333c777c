import { addTo, best, totalOf } from "../kernel/counts.ts";
import { distanceToNearest, type Hex } from "../kernel/hex.ts";
import { type Briefing, type Draft, type Game, noSecrets, type World } from "../model/game.ts";
import type { God, Party } from "../model/god.ts";
import { type Land, villainSites } from "../model/land.ts";
import { isHeroAGuest, isHeroHome } from "../rules/adventure/company.ts";
import { askAboutHero } from "../rules/adventure/growing.ts";
import { sleepAtHome } from "../rules/adventure/rest.ts";
import { isHeroHeld } from "../rules/joint/holds.ts";
import { wondersOf } from "../rules/tribe/effects.ts";
import { travellersOf } from "../rules/tribe/people.ts";
import { enterPhase, freshTurn } from "../rules/tribe/phases.ts";
import { look } from "../rules/tribe/rolls.ts";
import { reprovision } from "../rules/tribe/stores.ts";
import { incomeOf } from "../rules/upkeep/income.ts";
import { askForWonder } from "../rules/wonders/monuments.ts";
import { sightOf } from "../world/sight.ts";
import { everyHex } from "../world/terrain.ts";

/** Fixes the world as every god will see it this turn, and readies each god to play. */
export function openTurn(previous: World, drafts: readonly Draft[], joints: Game["joints"] = []): Game {
  const standings = previous.board.standings.map((standing, seat) => {
    const god = drafts[seat]?.me;
    if (!god) return standing;
    return {
      ...standing,
      xp: god.xp,
      age: god.age,
      goals: [...god.goals],
      wonders: wondersOf(god),
      out: god.out,
      hero: god.hero?.sheet.name ?? null,
    };
  });
  const world: World = {
    ...previous,
    board: { ...previous.board, standings },
    land: { ...previous.land, ...publicFaces(drafts, previous.board.turn) },
    briefings: drafts.map((draft) => ({
      report: draft.me.journal,
      contacts: contactsOf(draft, drafts, previous.board.turn),
    })),
  };
  const sections = drafts.map((closed) => {
    const draft = { ...closed, world, board: world.board, atlas: { ...closed.atlas, parties: [] } };
    wake(draft);
    return { god: draft.me, atlas: draft.atlas, secrets: noSecrets(), undo: [] };
  });
  return { world, sections, joints, gm: null };
}

const SHOWS_ITS_PLACE: readonly string[] = ["omen", "landChanged", "scheme", "uncovered"];

function wake(draft: Draft): void {
  const { me } = draft;
  const news = me.journal.flatMap((event) => (SHOWS_ITS_PLACE.includes(event.kind) && "hex" in event ? event.hex : []));
  me.journal = [];
  me.thisTurn = freshTurn();
  if (draft.setup.openMap) look(draft, everyHex(draft.world.land.terrain));
  if (me.out) return;
  enterPhase(me, "growth");
  reprovision(me);
  for (const party of travellersOf(me)) Object.assign(party, { travel: null, raid: null, lineage: [party.id] });
  me.blessings = me.blessings.filter(({ until }) => until > draft.board.turn);
  if (me.hero && !isHeroHeld(me) && (isHeroHome(me) || isHeroAGuest(draft))) sleepAtHome(draft, me.hero);
  for (const { resource, amount } of incomeOf(draft)) addTo(me.stock, resource, amount);
  // A god can always feel where their own Villain is, how its scheme stands, and when it has gone.
  const lairs = villainSites([...draft.world.land.sites, ...draft.atlas.sites]).filter(
    ({ peril }) => peril.haunts === draft.seat,
  );
  look(draft, [...sightOf(draft.world.land.terrain, me), ...news, ...lairs.map(({ hex }) => hex)]);
  me.delves = me.delves.filter(({ site }) => draft.atlas.sites.some(({ id }) => id === site));
  if (!me.question && !askForWonder(draft)) askAboutHero(draft);
}

/** Gods are copied before they change, so the world may share these parts with them. */
const publicFaces = (drafts: readonly Draft[], turn: number): Pick<Land, "parties" | "settlements"> => ({
  parties: drafts.flatMap(({ me, seat }) =>
    unveiled(me, turn).map(({ id, hex, units, safeUntil }) => ({ seat, id, hex, units, safeUntil })),
  ),
  settlements: drafts.flatMap(({ me, seat }) => me.settlements.map((settlement) => ({ ...settlement, seat }))),
});

const unveiled = (god: God, turn: number): Party[] => god.parties.filter(({ veiledUntil }) => veiledUntil <= turn);

const presenceOf = (god: God, turn: number): Hex[] => [
  ...unveiled(god, turn).map(({ hex }) => hex),
  ...god.settlements.flatMap(({ hexes }) => hexes),
];

function contactsOf({ me, seat }: Draft, drafts: readonly Draft[], turn: number): Briefing["contacts"] {
  return drafts.flatMap((rival) => {
    if (rival.seat === seat) return [];
    const theirs = presenceOf(rival.me, turn);
    const meets = (hex: Hex) => distanceToNearest(hex, theirs) <= 1;
    const met = unveiled(me, turn).filter(({ hex }) => meets(hex));
    const isAtHome = met.some(({ away }) => !away) || me.settlements.some(({ hexes }) => hexes.some(meets));
    if (isAtHome) return { seat: rival.seat, party: null };
    const carrier = best(met, ({ pack }) => totalOf(pack));
    return carrier ? { seat: rival.seat, party: carrier.id } : [];
  });
}
