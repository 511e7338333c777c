import { VILLAINS } from "../../shared/content/fabula/villains.ts";
import { best, keysOf, sum } from "../../shared/kernel/counts.ts";
import { automaticChoice } from "../../shared/resolvers/fabula/automatic.ts";
import { conflictAnswers } from "../../shared/resolvers/fabula/menus.ts";
import { previewChoice } from "../../shared/resolvers/fabula/preview.ts";
import type { ConflictChoice } from "../../shared/resolvers/fabula/schema.ts";
import type { Roll } from "../../shared/resolvers/fabula/types.ts";
import { type ConflictView, ownIn } from "../../shared/resolvers/fabula/view.ts";
import { THE_PEOPLE } from "../../shared/vocabulary/fabula/basics.ts";
import { costText, ROLL } from "../text/conflict.ts";
import { Control, Pane } from "./controls.tsx";
import { chanceText } from "./forecast.tsx";

interface RescueProps {
  view: ConflictView;
  roll: Roll;
  onChoose(choice: ConflictChoice): void;
}

const rescuesIn = (view: ConflictView) =>
  conflictAnswers(view)
    .filter(({ choice }) => choice.kind !== "accept")
    .map((answer) => ({ ...answer, preview: previewChoice(view, answer.choice) }));

function wordsFor(view: ConflictView, { deed, check }: Roll, choice: ConflictChoice): string | null {
  if (choice.kind === "trait") {
    return choice.reroll === "both"
      ? ROLL.rerollBoth
      : ROLL.rerollOne(choice.reroll, check.faces[choice.reroll === "first" ? 0 : 1]);
  }
  if (choice.kind !== "bond") return null;
  const bond = ownIn(view, deed.actor)?.bonds.find((held) => held.with === choice.with);
  const villain = keysOf(VILLAINS).find((id) => id === choice.with);
  const name = villain
    ? VILLAINS[villain].forms.minor.name
    : choice.with === THE_PEOPLE
      ? ROLL.thePeople
      : ROLL.rivalHero;
  return ROLL.bond(name, bond?.feelings.length ?? 0);
}

/** Every way to change a roll that has missed. */
export const RescueList = ({ view, roll, onChoose }: RescueProps) => (
  <Pane look="moves-pane rescues" title={ROLL.rescues} aside={ROLL.rescuesHint}>
    <div class="scroll moves">
      {rescuesIn(view).map(({ choice, name, text, preview }) => {
        const words = wordsFor(view, roll, choice) ?? name;
        return (
          <Control key={words} look="chip move" hint={text} onClick={() => onChoose(choice)}>
            <b>{words}</b> <span class="terms">{costText(preview.cost, view.side)}</span>{" "}
            <span class="odds">{preview.targets.map(chanceText).join(" / ")}</span>
          </Control>
        );
      })}
    </div>
  </Pane>
);

/** The likeliest reroll beside Accept. Enter spends a point only where the automatic player would. */
export function RescueButtons({ view, onChoose }: RescueProps) {
  const rerolls = rescuesIn(view).filter(({ choice }) => choice.kind === "trait");
  const reroll = best(rerolls, ({ preview }) => sum(preview.targets, ({ chance }) => chance));
  const isAdvised = reroll !== undefined && automaticChoice(view)?.kind === "trait";
  const accept = conflictAnswers(view).find(({ choice }) => choice.kind === "accept");
  return (
    <>
      {reroll && (
        <Control
          look={`button go ${isAdvised ? "gold" : ""}`}
          hint={reroll.text}
          isDefault={isAdvised}
          onClick={() => onChoose(reroll.choice)}
        >
          {reroll.name} <small>({costText(reroll.preview.cost, view.side)})</small>
        </Control>
      )}
      {accept && (
        <Control
          look={`button go ${isAdvised ? "" : "gold"}`}
          isDefault={!isAdvised}
          onClick={() => onChoose(accept.choice)}
        >
          {accept.name}
        </Control>
      )}
    </>
  );
}
