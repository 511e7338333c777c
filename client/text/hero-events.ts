import { VILLAINS } from "../../shared/content/fabula/villains.ts";
import { INVENTIONS } from "../../shared/content/inventions.ts";
import { RITES } from "../../shared/content/rites.ts";
import { totalOf } from "../../shared/kernel/counts.ts";
import type { HeroEvent } from "../../shared/model/events.ts";
import type { AdventureResult } from "../../shared/model/hero.ts";
import { resultOf } from "../../shared/resolvers/fabula/checks.ts";
import { boutOf } from "../../shared/rules/adventure/perils.ts";
import { ordealLine } from "../ordeal/text.ts";
import { QUESTS, questLine } from "../quests/text.ts";
import { PERIL, RESULT } from "./hero.ts";
import { JOINT, RALLY } from "./joint.ts";
import { type Line, line, rewardText } from "./lines.ts";
import { listOf, unitsText, waresText } from "./words.ts";

export const resultTitle = ({ winner, how }: AdventureResult): string =>
  winner === "heroes" ? RESULT.won : how === "flight" ? RESULT.fled : how === "draw" ? RESULT.drawn : RESULT.lost;

/** What came of a conflict, a sentence to each thing. */
export function resultSentences({ rewards, levels, lost, fallen, villain }: AdventureResult): string[] {
  const [spoils, ...prizes] = rewards.map(rewardText).filter(Boolean);
  const gains = [spoils, levels > 0 && PERIL.levels(levels)].filter(Boolean);
  const fate =
    fallen &&
    (fallen.fate === "sacrificed" ? RESULT.sacrificed(fallen.name) : RESULT.surrendered(fallen.name, fallen.coinsLost));
  return [
    gains.length > 0 && RESULT.gained(gains.join("; ")),
    ...prizes.map(RESULT.prize),
    totalOf(lost) > 0 && RESULT.fell(unitsText(lost)),
    fate,
    villain && RESULT.villain[villain],
  ].filter((sentence) => typeof sentence === "string");
}

export function heroLine(event: HeroEvent, godName: (seat: number) => string): Line {
  switch (event.kind) {
    case "conflict": {
      const hasWon = event.result.winner === "heroes";
      const company = event.allies ? JOINT.beside(event.allies.map(godName)) : "";
      const opening = `${boutOf(event.encounter).name}: ${hasWon ? "won" : "lost"}${company}.`;
      return line(hasWon ? "good" : "bad", [opening, ...resultSentences(event.result)].join(" "));
    }
    case "ordeal":
      return ordealLine(event.name, event.result);
    case "quest":
      return questLine(event.name, event.result);
    case "questOffered":
      return line("great", QUESTS.offeredLine(event.name));
    case "rallied":
      return line("plain", RALLY.answered(boutOf(event.encounter).name, event.allies.map(godName)));
    case "rallyLapsed":
      return line("plain", RALLY.lapsed);
    case "uncovered":
      return line("plain", `Your people have come upon something: ${event.name}.`);
    case "ambushed":
      return line("bad", "What was hunting your people has caught up with them. They must fight, or flee.");
    case "omen":
      return event.omen === "danger"
        ? line(
            "plain",
            `Your travellers came upon a danger (${event.face} on a d${event.die}). Face it, or pass it by.`,
          )
        : line("good", `Your travellers made a discovery (${event.face} on a d${event.die}).`);
    case "ritual": {
      const { name, backlash } = RITES[event.rite];
      const roll = `rolled ${resultOf(event.check)} against ${event.needed}`;
      const toll = listOf([
        `the hero is ${backlash.status}`,
        ...(totalOf(backlash.loses) > 0 ? [`up to ${waresText(backlash.loses)} is lost`] : []),
      ]);
      return event.success
        ? line("good", `${name}: the hero ${roll}, and the ritual took hold.`)
        : line("bad", `${name}: the hero ${roll}. ${backlash.text} Now ${toll}.`);
    }
    case "miracle":
      return line("good", `You worked a miracle: ${RITES[event.rite].name}.`);
    case "landChanged":
      return event.success
        ? line("good", `The land answered to ${RITES[event.rite].name}.`)
        : line("bad", `Another claim to the land came before ${RITES[event.rite].name}.`);
    case "invented":
      return line(
        "great",
        `The hero finished the ${INVENTIONS[event.invention].name}. ${INVENTIONS[event.invention].text}`,
      );
    case "villainAppeared": {
      const { forms, scheme } = VILLAINS[event.villain];
      const { name } = forms[event.stage];
      return line("bad", `${name} has ${event.isBack ? "returned" : "come to your land"}, and begins ${scheme.name}.`);
    }
    case "scheme": {
      const { forms, scheme } = VILLAINS[event.villain];
      const toll =
        totalOf(event.lost) > 0
          ? `You lost ${waresText(event.lost)}.`
          : event.power > 0
            ? `You lost ${event.power} Power.`
            : event.spoiled
              ? "Green land turned to sand."
              : "You had nothing to lose.";
      return line("bad", `${forms[event.stage].name} completed ${scheme.name}, and begins again. ${toll}`);
    }
  }
}
