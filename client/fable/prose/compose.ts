import { AGES } from "../../../shared/content/ages.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import type { ChronicleTurn, Episode, EpisodeKind } from "../../../shared/model/fable.ts";
import type { Outcome } from "../../../shared/model/game.ts";
import { listOf } from "../../text/words.ts";
import { LORE } from "./lore.ts";
import * as WORDS from "./phrases.ts";
import { sieveFor } from "./sieve.ts";
import { type God, Voice } from "./voice.ts";

/** Writes the chronicle. What it has said of a turn stays the same as later turns are added. */

export interface Telling {
  gods: readonly God[];
  /** The reader's god, if they have one. */
  seat: number | null;
  turns: readonly ChronicleTurn[];
  /** Null while the game goes on. */
  outcome: Outcome | null;
  /** Makes one game's wording differ from another's. */
  salt: string;
}

/** What is said of one god in one turn. */
export interface Line {
  seat: number | null;
  text: string;
  hex?: Hex | undefined;
}

export interface Passage {
  turn: number;
  lines: Line[];
}

export interface Chapter {
  title: string;
  passages: Passage[];
}

export interface Tale {
  opening: string;
  chapters: Chapter[];
  closing: string | null;
}

const LULL_TURNS = 4;
/** A lead is told of once it is this many xp, and no oftener than this many turns. */
const LEAD = { margin: 2, rest: 6 };
const DEADLY: EpisodeKind[] = ["starved", "froze", "drowned", "finalTurns"];

/** The reader's god, or else every god that a person plays. */
export function leadsOf({ gods, seat }: Pick<Telling, "gods" | "seat">): number[] {
  if (seat !== null) return [seat];
  const played = [...gods.keys()].filter((index) => gods[index]?.ai === null);
  return played.length > 0 ? played : [...gods.keys()];
}

const withArticle = (name: string): string =>
  name.endsWith("s") ? name : `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;

const withPronoun = (phrase: string): string =>
  phrase.replace(/^\{folk\}/, "They").replace(/\b(to|among|on|against|brought) \{folk\}(?!, who)/, "$1 them");

/** Gives a way to tell what befell one god in one turn. */
function narratorWith(voice: Voice): (episodes: Episode[]) => string {
  const introduced = new Set<string>();
  function firstWords({ kind, name = "" }: Episode): string | undefined {
    const lore = LORE[kind]?.get(name);
    if (!lore || introduced.has(lore)) return undefined;
    introduced.add(lore);
    return lore;
  }
  return (episodes) => {
    const lore = episodes.map(firstWords);
    const plainWorks = episodes.filter(({ kind }, index) => kind === "built" && !lore[index]);
    const things = listOf(plainWorks.map(({ name = "" }) => withArticle(name.toLowerCase())));
    let wasAboutThem = false;
    const sentences = episodes.flatMap((episode, index) => {
      const { kind, seat, name = "", count = 0 } = episode;
      if (plainWorks.indexOf(episode) > 0) return [];
      const phrase = lore[index] ?? voice.choose(WORDS.PHRASES[kind]);
      const said = voice.say(wasAboutThem ? withPronoun(phrase) : phrase, { ...episode, things });
      wasAboutThem = phrase.includes("{folk}") && episode.other === undefined;
      if (kind === "founded" && !voice.homes.has(seat)) voice.homes.set(seat, name);
      return count > 0 && !DEADLY.includes(kind) ? [said, voice.say(voice.choose(WORDS.TOLLS), episode)] : said;
    });
    return sentences.join(" ");
  };
}

/** Gives a way to remark, turn by turn, on a god who has newly drawn ahead. */
function scorekeeperWith(voice: Voice): (turn: ChronicleTurn) => Line[] {
  let last = { seat: -1, turn: 0 };
  return ({ turn, xp }) => {
    const [top = 0, next = 0] = xp.toSorted((one, other) => other - one);
    const seat = xp.indexOf(top);
    if (top - next < LEAD.margin || seat === last.seat || turn - last.turn < LEAD.rest) return [];
    last = { seat, turn };
    return [{ seat, text: voice.say(voice.choose(WORDS.LEADS), { seat }) }];
  };
}

/** The place in `TITLES` of the chapter that an episode belongs to at the earliest. */
function chapterOf({ kind, seat, name }: Episode, leads: number[]): number {
  if (kind === "finalTurns") return AGES.length;
  return kind === "age" && leads.includes(seat) ? AGES.findIndex((age) => age.name === name) : 0;
}

const TITLES = [...WORDS.CHAPTERS, WORDS.LAST_CHAPTER];

export function compose(telling: Telling): Tale {
  const { gods, turns, outcome, salt } = telling;
  const leads = leadsOf(telling);
  const voice = new Voice(gods, leads, salt);
  const [sift, narrate, keepScore] = [sieveFor(leads), narratorWith(voice), scorekeeperWith(voice)];
  const [first = 0] = leads;
  const rivals = listOf(gods.flatMap(({ name }, seat) => (seat === first ? [] : name)));
  const opening = [WORDS.OPENINGS, WORDS.RIVALS].map((phrases) =>
    voice.say(voice.choose(phrases), { seat: first, things: rivals }),
  );

  const chapters: Chapter[] = [];
  let [chapter, lastTold] = [0, 0];
  for (const entry of turns) {
    const { turn } = entry;
    const episodes = sift(entry);
    const seats = new Set([...leads, ...gods.keys()]);
    const lines = [...seats].flatMap((seat): Line[] => {
      const own = episodes.filter((episode) => episode.seat === seat);
      return own.length > 0 ? [{ seat, text: narrate(own), hex: own.find(({ hex }) => hex !== undefined)?.hex }] : [];
    });
    lines.push(...keepScore(entry));
    if (lines.length === 0) continue;
    // A turn with no figures is from before the game kept a history, and may have been anything but quiet.
    if (turn - lastTold > LULL_TURNS && entry.xp.length > 0)
      lines.unshift({ seat: null, text: voice.choose(WORDS.LULLS) });
    lastTold = turn;
    chapter = Math.max(chapter, ...episodes.map((episode) => chapterOf(episode, leads)));
    const title = TITLES[chapter] ?? WORDS.LAST_CHAPTER;
    if (chapters.at(-1)?.title !== title) chapters.push({ title, passages: [] });
    chapters.at(-1)?.passages.push({ turn, lines });
  }

  const ending = outcome && voice.say(WORDS.CLOSINGS[outcome.reason], { seat: outcome.winner, count: outcome.turn });
  return { opening: opening.join(" "), chapters, closing: ending && `${ending} ${WORDS.FAREWELL}` };
}
