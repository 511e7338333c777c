import { ageAt } from "../../shared/content/ages.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { encounterOf } from "../../shared/content/encounters.ts";
import { GOALS } from "../../shared/content/goals.ts";
import { goalXp } from "../../shared/content/rule-sets.ts";
import { TECHNOLOGIES } from "../../shared/content/technologies.ts";
import type { Units } from "../../shared/content/units.ts";
import { VOICES } from "../../shared/content/voices.ts";
import { WONDERS } from "../../shared/content/wonders.ts";
import { totalOf } from "../../shared/kernel/counts.ts";
import type { Pact } from "../../shared/model/dealings.ts";
import type { GameEvent } from "../../shared/model/events.ts";
import type { View } from "../../shared/model/game.ts";
import { truceBetween } from "../../shared/rules/diplomacy/pacts.ts";
import { rulesOf } from "../../shared/rules/tribe/effects.ts";
import { championRaidLine } from "../duel/text.ts";
import { heroLine } from "./hero-events.ts";
import { type Line, line, rewardText, type Tone } from "./lines.ts";
import { counted, unitsText, waresText } from "./words.ts";

export const REPORT = {
  title: (turn: number) => `What befell in turn ${turn}`,
  soFar: "This turn so far",
  opening: (god: string, banner: string, hero: string) =>
    `Three of the ${banner} people sit round a fire and speak a name for the first time: ${god}. Feed them, grow them, and build them a village. ${hero} will be their hero.`,
  openingTitle: "In the beginning",
  quiet: "A quiet turn.",
};

export const godName = (view: Pick<View, "board">, seat: number): string => view.board.standings[seat]?.name ?? "";

export const wordsOf = ({ board }: View, { seat, line: said }: Extract<GameEvent, { kind: "spoke" }>): string =>
  VOICES[said][board.standings[seat]?.temperament ?? "builder"];

const fell = (lost: Units): string => (totalOf(lost) > 0 ? ` ${unitsText(lost)} fell.` : "");

function pactMade(view: View, { kind, seats: [one, other], until }: Pact): string {
  const deed = kind === "truce" ? "swore a truce with" : "opened the gates to";
  return `${godName(view, one)} ${deed} ${godName(view, other)}, through turn ${until - 1}.`;
}

function pactEnded(view: View, { kind, seats: [one, other] }: Pact): string {
  const rival = godName(view, one === view.seat ? other : one);
  if (kind === "truce") return `Your truce with ${rival} has ended.`;
  return one === view.seat ? `Your gates are shut to ${rival} again.` : `The gates of ${rival} are shut to you again.`;
}

/** One event as a line of the chronicle. */
export function lineFor(view: View, event: GameEvent): Line {
  const name = (seat: number) => godName(view, seat);
  const pride = (seat: number): Tone => (seat === view.seat ? "great" : "plain");
  switch (event.kind) {
    case "age":
      return line(pride(event.seat), `${name(event.seat)} led a people into the ${ageAt(event.age).name}.`);
    case "wonder":
      return line(pride(event.seat), `The ${WONDERS[event.wonder].name} rose in honour of ${name(event.seat)}.`);
    case "nearVictory":
      return line(event.seat === view.seat ? "great" : "bad", `${name(event.seat)} is within reach of victory.`);
    case "finalTurns":
      return line(
        event.seat === view.seat ? "great" : "bad",
        `${name(event.seat)} has begun the last days. Whoever has the most xp after turn ${event.lastTurn} wins.`,
      );
    case "out":
      return line("bad", `The people of ${name(event.seat)} passed out of the world.`);
    case "pact":
      return line(event.pact.seats.includes(view.seat) ? "good" : "plain", pactMade(view, event.pact));
    case "pactEnded":
      return line("plain", pactEnded(view, event.pact));
    case "betrayal":
      return line("bad", `${name(event.seat)} broke faith with ${name(event.victim)}, and all the gods know it.`);
    case "spoke":
      return line("plain", `${name(event.seat)}: “${wordsOf(view, event)}”`);
    case "worked": {
      const isAway = view.me.parties.some(({ away, hex }) => away && hex === event.hex);
      return line(
        "plain",
        `${isAway ? "A party far from home gathered" : "The day's work brought"} ${waresText(event.gained)}.`,
      );
    }
    case "boats":
      return event.built > 0
        ? line("good", `${counted(event.built, "new boat")} took to the water.`)
        : line("bad", `${counted(event.sunk, "boat")} sank at the mooring.`);
    case "built":
      return line("good", `The builders finished the ${BUILDINGS[event.building].name}.`);
    case "building":
      return line("plain", `The ${BUILDINGS[event.building].name}: ${event.progress}% built.`);
    case "founded":
      return line("great", `The village of ${event.name} was founded.`);
    case "expanded":
      return line("good", "The settlement grew by a hex.");
    case "claimLost":
      return line("bad", `Another claim to the land came first. You have back ${waresText(event.refund)}.`);
    case "wonderLost":
      return line("bad", `A rival raised the ${WONDERS[event.wonder].name} first. Your work stands: name it anew.`);
    case "tamed":
      return line("good", `${waresText(event.gained)} came to your people's call.`);
    case "herdLost":
      return line("bad", "The herd that your people had tamed was lost.");
    case "arrived":
      return line("plain", "A party reached the end of its march.");
    case "blocked":
      return line("bad", "A party found no way forward, and halted.");
    case "forded":
      return totalOf(event.lost) > 0
        ? line("bad", `The water took ${unitsText(event.lost)}.`)
        : line("plain", "A party came safely over the water.");
    case "starved":
      return line("bad", `Hunger took ${unitsText(event.lost)}.`);
    case "froze":
      return line("bad", `The fire went out, and the cold took ${unitsText(event.lost)}.`);
    case "animalsStarved":
      return line("bad", `With no fodder, ${waresText(event.lost)} died.`);
    case "feast":
      return line("good", "There was feasting in your name, and the people woke eager.");
    case "hunt":
      if (!event.battle) return line("plain", "The hunters found no boar.");
      return line(
        totalOf(event.lost) > 0 || event.food === 0 ? "bad" : "good",
        `The ${event.quarry} hunt brought ${event.food} food.${fell(event.lost)}`,
      );
    case "encounter": {
      const { name: place, reward } = encounterOf(event.encounter);
      return event.won
        ? line(
            "good",
            `${place}: your people came away with ${rewardText(reward) || "nothing but the tale"}.${fell(event.lost)}`,
          )
        : line("bad", `${place}: your people were beaten back.${fell(event.lost)}`);
    }
    case "raid": {
      const { tone, text } = raidLine(view, event);
      const dead = event.battle.steps.at(-1)?.life[event.attacker === view.seat ? 0 : 1].filter((life) => life <= 0);
      return line(tone, dead?.length ? `${text} You lost ${counted(dead.length, "fighter")}.` : text);
    }
    case "championRaid":
      return championRaidLine(event, view.seat, name);
    case "assault": {
      const { name: raiders, reward } = encounterOf(event.encounter);
      const spoils = rewardText(reward);
      const toll = totalOf(event.loot) > 0 ? `You lost ${waresText(event.loot)}.` : "There was nothing to take.";
      return event.won
        ? line("good", `${raiders}: your people broke the raid${spoils && `, and took ${spoils}`}.${fell(event.lost)}`)
        : line("bad", `${raiders}: the raid overran your people. ${toll}${fell(event.lost)}`);
    }
    case "raidMissed":
      if (truceBetween(view.board, view.seat, event.seat)) {
        return line("plain", `Your truce with ${name(event.seat)} stayed your raiders.`);
      }
      return line("plain", `The people of ${name(event.seat)} were out of your raiders' reach, or shielded from them.`);
    case "traded":
      if (totalOf(event.gave) === 0) return line("good", `${name(event.seat)} gave you ${waresText(event.got)}.`);
      if (totalOf(event.got) === 0) return line("plain", `You gave ${name(event.seat)} ${waresText(event.gave)}.`);
      return line("good", `You gave ${name(event.seat)} ${waresText(event.gave)}, and got ${waresText(event.got)}.`);
    case "offerEnded": {
      const rival = name(event.seat);
      const how = {
        declined: `${rival} declined your offer.`,
        lapsed: `An offer between you and ${rival} lapsed, and nothing changed hands.`,
        countered: `${rival} answered your offer with another.`,
      };
      return line("plain", how[event.how]);
    }
    case "discovered":
      return line("great", `Discovered ${TECHNOLOGIES[event.technology].name}. ${TECHNOLOGIES[event.technology].text}`);
    case "goal":
      return line(
        "great",
        `Goal met: ${GOALS[event.goal].name}, for ${event.xp} xp${event.xp < goalXp(rulesOf(view), event.goal) ? ", all that this age had left" : ""}.`,
      );
    case "powerReturned":
      return line("good", `Prayers restored ${event.power} Power.`);
    case "restarted":
      return line(
        "bad",
        "All your people died. Three strangers have taken up your name; there will be no third chance.",
      );
    default:
      return heroLine(event, name);
  }
}

function raidLine(view: View, { attacker, defender, loot, battle }: Extract<GameEvent, { kind: "raid" }>): Line {
  const isOurs = attacker === view.seat;
  const rival = godName(view, isOurs ? defender : attacker);
  const taken = waresText(loot);
  if (battle.winner === 0) {
    return isOurs
      ? line("good", `Your raiders beat the people of ${rival}, and took ${taken}.`)
      : line("bad", `The raiders of ${rival} beat your people, and took ${taken}.`);
  }
  const spoils = totalOf(loot) > 0 ? `, and lost ${taken}` : "";
  return isOurs
    ? line("bad", `Your raiders were driven off by the people of ${rival}${spoils}.`)
    : line("good", `The raiders of ${rival} were driven off${spoils}.`);
}
