import { checkChoice } from "../../shared/resolvers/fabula/choices.ts";
import {
  type DamagePreview,
  type Preview,
  previewChoice,
  type TargetPreview,
} from "../../shared/resolvers/fabula/preview.ts";
import { type ConflictView, seenIn } from "../../shared/resolvers/fabula/view.ts";
import type { Move } from "../../shared/vocabulary/fabula/moves.ts";
import { useSpoken } from "../access/speech.ts";
import { AFFINITIES, ATTRIBUTE_NAMES, capitalised, costText, FORECAST, UNKNOWN } from "../text/conflict.ts";
import { percent, signed } from "../text/words.ts";
import { Unsaid } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Control, Pane } from "./controls.tsx";
import type { Draft } from "./drafting.ts";
import { shortName } from "./short-name.ts";
import { DAMAGE_ICONS } from "./symbols.ts";

export const chanceText = ({ chance, estimated }: TargetPreview): string =>
  estimated ? FORECAST.estimate(percent(chance)) : percent(chance);

/** Absorbed damage heals, and is shown with a plus. */
export const damageText = ({ least, most }: DamagePreview): string =>
  most < 0 ? `+${FORECAST.span(-least, -most)}` : FORECAST.span(least, most);

function Formula({ move, preview: { dice, targets } }: { move: Move; preview: Preview }) {
  if (!dice || !move.check) return <p class="formula muted">{FORECAST.noRoll}</p>;
  const { against } = move.check;
  const needed = [...new Set(targets.map((target) => target.needed ?? UNKNOWN))].join(" / ");
  const die = (index: 0 | 1) => `${ATTRIBUTE_NAMES[dice.attributes[index]].short} ${FORECAST.die(dice.sizes[index])}`;
  const bar = against === "defense" || against === "magicDefense" ? FORECAST[against] : FORECAST.difficulty;
  return (
    <p class="formula">
      <b class="first">{die(0)}</b> + <b class="second">{die(1)}</b> {dice.bonus !== 0 && <b>{signed(dice.bonus)}</b>}{" "}
      <span class="muted">{FORECAST.against}</span>{" "}
      <b>{against === "opposed" ? FORECAST.opposed : `${bar} ${needed}`}</b>
    </p>
  );
}

const Figure = ({ amounts, caption }: { amounts: string[]; caption: string }) =>
  amounts.length === 0 ? null : (
    <p class={amounts.length > 1 ? "several" : ""}>
      <b>{amounts.join(" / ")}</b> <span class="note">{caption}</span>
    </p>
  );

function AffinityNote({ damage: { type, affinity } }: { damage: DamagePreview }) {
  if (affinity === "normal") return null;
  const known = affinity && AFFINITIES[affinity];
  return (
    <p class={`affinity-note ${affinity ?? ""}`}>
      <Icon path={DAMAGE_ICONS[type]} />{" "}
      <b>
        {capitalised(type)}: {known ? known.name.toLowerCase() : UNKNOWN}
      </b>{" "}
      · {known ? known.effect : FORECAST.untested}
    </p>
  );
}

/** What the drafted act is likely to do, and the button that does it. */
export function Forecast({ view, draft, onConfirm }: { view: ConflictView; draft: Draft; onConfirm(): void }) {
  const { act, move, action } = draft;
  const preview = previewChoice(view, act);
  const ruling = checkChoice(view, act);
  const damages = preview.targets.flatMap(({ damage }) => damage ?? []);
  const healing = preview.targets.flatMap((target) => (target.healing > 0 ? `${target.healing}` : []));
  const names = act.targets.flatMap((id) => seenIn(view, id) ?? []).map(shortName);
  const isPosted =
    view.settings.tactical && view.side === "heroes" && view.prompt?.kind === "turn" && !action.free && !act.press;
  const words = FORECAST.confirm(move.kind, move.name, names, isPosted);
  const cost = costText(preview.cost, view.side);
  const [damage] = damages;
  const spoken = useSpoken<HTMLDivElement>();
  return (
    <Pane
      look="forecast-pane"
      label={FORECAST.title}
      title={move.name}
      aside={names.length > 0 && FORECAST.targets(names)}
    >
      <Formula move={move} preview={preview} />
      <div ref={spoken} class="expected">
        <p class="unseen">
          {move.name} {names.length > 0 && FORECAST.targets(names)}
        </p>
        <Figure
          amounts={preview.dice ? preview.targets.map(chanceText) : []}
          caption={FORECAST.chance(
            Boolean(move.reach),
            preview.targets.some(({ estimated }) => estimated),
          )}
        />
        <Figure amounts={damages.map(damageText)} caption={FORECAST.damage(damage?.type ?? "")} />
        <Figure amounts={healing} caption={FORECAST.healing} />
        {!preview.dice && !damage && healing.length === 0 && <p class="effect">{move.text}</p>}
      </div>
      {ruling.ok ? damage && <AffinityNote damage={damage} /> : <p class="affinity-note bad">{ruling.reason}</p>}
      <Control look="button gold go" reason={ruling.ok ? null : ruling.reason} isDefault onClick={onConfirm}>
        <span class="unseen">{FORECAST.confirming}: </span>
        {words} {cost && <small>({cost})</small>}{" "}
        <Unsaid>
          <kbd>{FORECAST.enter}</kbd>
        </Unsaid>
      </Control>
    </Pane>
  );
}
