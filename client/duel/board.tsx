import "./duel.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Duel, DuelChoice, DuelLine, Pair, Prompt, Side } from "../../shared/resolvers/duel/types.ts";
import { SCROLLS } from "../access/focus.ts";
import { Control, Pane } from "../conflict/controls.tsx";
import type { Shades } from "../map/picture.ts";
import { isPhone } from "../store/settings.ts";
import { percent } from "../text/words.ts";
import { Gem, Icon } from "../widgets/icon.tsx";
import { DicePane } from "./dice-pane.tsx";
import { DUEL_ICONS } from "./icons.ts";
import { narrate, recapOf } from "./narrate.ts";
import { type Leaning, type Option, optionsIn, usualLeaning } from "./options.ts";
import { useTelling } from "./playback.ts";
import { Ring } from "./ring.tsx";
import { DUEL } from "./text.ts";

interface BoardProps {
  duel: Duel;
  /** The side whose choices are made here. */
  own: Side;
  /** By side. */
  shades: Pair<Shades>;
  opening: string | null;
  choose(choice: DuelChoice): void;
  /** Shown once the last line has been told. */
  finale(lastWords: string): ComponentChildren;
}

function OptionCard({ option, isPicked, onPick }: { option: Option; isPicked: boolean; onPick(): void }) {
  const { name, phases, chance, terms, warning, hint, reason, choice } = option;
  return (
    <Control look="gambit" pressed={isPicked} reason={reason} hint={hint || undefined} onClick={onPick}>
      <span class="deed">
        <b>{name}</b> {phases > 0 && <span class="cost">{DUEL.phases(phases)}</span>}
      </span>
      <span class="terms">{warning ? <span class="bad">{warning}</span> : terms}</span>
      {chance !== null && (
        <span class="chance">
          <b>{percent(chance)}</b> <span class="note">{choice.kind === "act" ? DUEL.toHit : DUEL.toBeHit}</span>
        </span>
      )}
    </Control>
  );
}

function Telling({ duel, told }: { duel: Duel; told: readonly DuelLine[] }) {
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => page.current?.scrollTo(0, page.current.scrollHeight), [told.length]);
  return (
    <Pane look="duel-telling" title={DUEL.log}>
      <div ref={page} class="scroll" role="log" {...SCROLLS} aria-live="polite" aria-label={DUEL.log}>
        {told.map((one, index) => (
          <p key={index} data-kind={one.kind}>
            {narrate(duel, one)}
          </p>
        ))}
      </div>
    </Pane>
  );
}

const titleOf = (prompt: Prompt | null): string =>
  prompt?.kind === "act" ? DUEL.moves : prompt?.kind === "defend" ? DUEL.defence(prompt.blow.name) : DUEL.waiting;

/** The ring and the deck under it, for a duel that is played or only watched. */
export function DuelBoard({ duel, own, shades, opening, choose, finale }: BoardProps) {
  const log = duel.log ?? [];
  const { cursor, isPlaying, skip } = useTelling(log, duel.choices === 0);
  const [edit, setEdit] = useState<(Leaning & { at: number }) | null>(null);
  const told = log.slice(0, cursor);
  const last = told.at(-1);
  const prompt = !isPlaying && duel.prompt?.side === own ? duel.prompt : null;
  const pick = edit?.at === duel.choices ? edit : { at: duel.choices, ...usualLeaning(duel) };
  const options = prompt ? optionsIn(duel, pick.withFortune) : [];
  const picked = options.find(({ id }) => id === pick.id);
  const { fortune } = duel.fighters[own];
  const recap = isPhone.value ? recapOf(duel, told) : null;
  return (
    <>
      <Ring {...{ duel, told, isPlaying, own, shades }} caption={(duel.choices === 0 && opening) || recap} />
      <div class="duel-deck">
        <Pane look="gambits" title={titleOf(prompt)}>
          <div class="scroll">
            {options.map((option) => (
              <OptionCard
                key={option.id}
                option={option}
                isPicked={option === picked}
                onPick={() => setEdit({ ...pick, id: option.id })}
              />
            ))}
            {options.length === 0 && last && <p class="tale">{narrate(duel, last)}</p>}
          </div>
        </Pane>
        <DicePane duel={duel} told={told} foreword={picked?.hint}>
          {isPlaying && (
            <Control key="skip" look="button go" isDefault onClick={skip}>
              {DUEL.skip}
            </Control>
          )}
          {prompt?.kind === "act" && fortune > 0 && (
            <Control
              look="chip lucky"
              pressed={pick.withFortune}
              onClick={() => setEdit({ ...pick, withFortune: !pick.withFortune })}
            >
              <Icon path={DUEL_ICONS.fortune} /> {DUEL.spendFortune(fortune, pick.withFortune)}
            </Control>
          )}
          {picked && (
            <Control key="go" look="button go gold" isDefault onClick={() => choose(picked.choice)}>
              {picked.name}
            </Control>
          )}
          {prompt?.kind === "power" && (
            <>
              <Control look="button go" onClick={() => choose({ kind: "power", spend: true })}>
                <Gem /> {DUEL.intervene(prompt.cost, prompt.blow !== null)}
              </Control>
              <Control look="button go gold" isDefault onClick={() => choose({ kind: "power", spend: false })}>
                {DUEL.accept(prompt.blow !== null)}
              </Control>
            </>
          )}
        </DicePane>
        <Telling duel={duel} told={told} />
      </div>
      {duel.ending && !isPlaying && finale(last ? narrate(duel, last) : "")}
    </>
  );
}
