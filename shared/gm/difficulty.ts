import type { RaceId } from "../content/races.ts";
import { RACES } from "../content/races.ts";
import type { TraitId } from "../content/traits.ts";
import type { Units } from "../content/units.ts";
import { standIn } from "../engine/stand-in.ts";
import { viewFor } from "../engine/view.ts";
import { addAll, totalOf } from "../kernel/counts.ts";
import { type Random, streamFor } from "../kernel/random.ts";
import { type EncounterDesign, isOrdealDesign, type RoomDesign } from "../model/design.ts";
import type { Game } from "../model/game.ts";
import type { Hero } from "../model/hero.ts";
import type { HeroSheet } from "../model/hero-sheet.ts";
import { battleOdds } from "../resolvers/battle/automatic.ts";
import { playConflict } from "../resolvers/fabula/odds.ts";
import { conflictOutcome } from "../resolvers/fabula/outcome.ts";
import { heroWith } from "../rules/adventure/company.ts";
import { dangerRoom } from "../rules/adventure/staging.ts";
import { guardsOf, plainArmy } from "../rules/encounters/armies.ts";
import { dangerFrom, sheetAfter } from "../rules/hero/aftermath.ts";
import { partyOf } from "../rules/hero/challenge.ts";
import { casualtiesOf } from "../rules/hero/warband.ts";
import { ordealOdds } from "../rules/ordeals/odds.ts";
import { encounterFrom, ordealFrom } from "../rules/placed/faces.ts";
import { participantsOf, sceneOf } from "../rules/placed/foes.ts";
import { quantityOf } from "../rules/tribe/effects.ts";
import { escortOf, travellerOf } from "../rules/tribe/people.ts";
import type { ConflictSettings } from "../vocabulary/fabula/scene.ts";

/** Who faces a design. A battle is fought by the people alone. */
export interface TestParty {
  hero: HeroSheet | null;
  /** The rest of a real hero, which ordeals draw on. */
  career?: Hero | null;
  race: RaceId;
  traits: readonly TraitId[];
  units: Units;
  /** Life that technologies add to each soldier. */
  armour: number;
  settings: ConflictSettings;
}

export interface Difficulty {
  runs: number;
  /** How often the party wins it all: a dungeon is played room after room with no rest. */
  winRate: number;
  /** The mean of the people who die. */
  losses: number;
  /** The mean of the rounds of conflict, and 0 for a battle or a find. */
  rounds: number;
  rating: keyof typeof RATINGS;
}

/** The least chance of winning that earns each word. */
export const RATINGS = { easy: 0.9, fair: 0.65, hard: 0.3, deadly: 0 };
const RUNS = { conflict: 40, battle: 200 };

/** A god's party as it stands: by default the hero's, or else the first. */
export function testPartyOf(game: Game, seat: number, partyId: number | null = null): TestParty {
  const { me, setup } = viewFor(game, seat);
  const party = travellerOf(me, partyId) ?? escortOf(me) ?? me.parties[0];
  const career = (party && heroWith(me, party)) ?? null;
  const { race, traits } = me;
  return {
    hero: career?.sheet ?? null,
    career,
    race,
    traits,
    units: party?.units ?? {},
    armour: quantityOf(me, "armour"),
    settings: setup.conflicts,
  };
}

const rated = (figures: Omit<Difficulty, "rating">): Difficulty => {
  const { winRate } = figures;
  const rating =
    winRate >= RATINGS.easy ? "easy" : winRate >= RATINGS.fair ? "fair" : winRate >= RATINGS.hard ? "hard" : "deadly";
  return { ...figures, rating };
};

function playThrough(
  design: Extract<EncounterDesign, { kind: "peril" | "dungeon" }>,
  party: TestParty,
  random: Random,
) {
  const { race, settings } = party;
  const units = { ...party.units };
  let [hero, rounds, danger] = [party.hero, 0, 0];
  const wins = (room: RoomDesign): boolean => {
    const warband = totalOf(units) > 0 ? { name: "Warband", stats: RACES[race], units } : null;
    const heroes = partyOf({ hero, warband, settings });
    if (heroes.length === 0) return false;
    const opposition = { foes: participantsOf(room.foes), scene: sceneOf(room, design.level) };
    const outcome = conflictOutcome(
      playConflict({ heroes, ...opposition, settings, power: [], lore: {} }, () => random),
    );
    if (!outcome) return false;
    for (const survivor of outcome.heroes) {
      if (survivor.role === "warband") addAll(units, casualtiesOf(units, survivor), -1);
      else hero = hero && survivor.fate !== "surrendered" ? sheetAfter(hero, survivor) : null;
    }
    rounds += outcome.rounds;
    danger += dangerFrom(outcome);
    return outcome.winner === "heroes";
  };
  const survivesDanger = (): boolean => {
    if (design.kind !== "dungeon" || danger < design.danger.size) return true;
    const hasWon = wins(dangerRoom(design));
    danger = 0;
    return hasWon;
  };
  const hasWon = (design.kind === "peril" ? [design] : design.rooms).every((room) => survivesDanger() && wins(room));
  return { hasWon, rounds, losses: totalOf(party.units) - totalOf(units) };
}

/** Plays a valid design many times, with the game on both sides and no Power. The same question gets the same answer. */
export function difficultyOf(design: EncounterDesign, party: TestParty, runs?: number): Difficulty {
  if (isOrdealDesign(design)) {
    const { view, party: entrants } = standIn(party);
    const odds = ordealOdds(view, entrants, ordealFrom(design));
    return rated({ runs: 0, winRate: odds.ok ? odds.value : 0, losses: 0, rounds: 0 });
  }
  if (design.kind !== "peril" && design.kind !== "dungeon") {
    const guards = guardsOf(encounterFrom(design));
    if (!guards) return rated({ runs: 0, winRate: 1, losses: 0, rounds: 0 });
    const ours = plainArmy(party, party.units, party.armour);
    const { win, losses } = battleOdds(() => [ours, guards], runs ?? RUNS.battle);
    return rated({ runs: runs ?? RUNS.battle, winRate: win, losses, rounds: 0 });
  }
  const random = streamFor("difficulty");
  const plays = Array.from({ length: runs ?? RUNS.conflict }, () => playThrough(design, party, random));
  const mean = (figure: "hasWon" | "losses" | "rounds") =>
    plays.reduce((total, play) => total + Number(play[figure]), 0) / plays.length;
  return rated({ runs: plays.length, winRate: mean("hasWon"), losses: mean("losses"), rounds: mean("rounds") });
}
