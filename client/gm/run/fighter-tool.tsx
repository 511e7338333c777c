import { useState } from "preact/hooks";
import { type FighterChanges, hasPoints, MOST_POINTS } from "../../../shared/gm/run/fighters.ts";
import { STUDY_STEPS } from "../../../shared/gm/run/foes.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { GM_LIMITS } from "../../../shared/model/gm.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import { MAXIMA } from "../../../shared/resolvers/fabula/harm.ts";
import type { Combatant } from "../../../shared/resolvers/fabula/types.ts";
import { conflictView, seenIn } from "../../../shared/resolvers/fabula/view.ts";
import { STATUSES } from "../../../shared/vocabulary/fabula/basics.ts";
import { Control } from "../../conflict/controls.tsx";
import { Dossier } from "../../conflict/dossier.tsx";
import { STATUS_ICONS } from "../../conflict/symbols.ts";
import { FATES, POOLS, STATUS_NAMES } from "../../text/conflict.ts";
import { signed } from "../../text/words.ts";
import { Choice } from "../../widgets/controls.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Heading } from "../../widgets/row.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { reasonAgainstGm } from "../screen.ts";
import { decree } from "../store.ts";
import { NpcSheet } from "./npc-sheet.tsx";
import { FIGHTER } from "./words.ts";

interface FighterProps {
  joint: Joint;
  who: Combatant;
}

const adjusting = ({ joint, who }: FighterProps, changes: FighterChanges) =>
  ({ type: "adjustFighter", joint: joint.id, fighter: who.id, ...changes }) as const;

interface AmountProps extends FighterProps {
  what: keyof typeof POOLS | "points";
  name: string;
  most: number;
}

/** The number can be typed too, and counts once the field is left. */
function Amount({ what, name, most, ...fighter }: AmountProps) {
  const now = fighter.who[what];
  const setting = (value: number) => adjusting(fighter, { [what]: Math.max(0, Math.min(most, Math.round(value))) });
  const nudge = (by: number) => (
    <DecreeButton key={by} look="square" label={FIGHTER.by(signed(by), name)} command={setting(now + by)}>
      {signed(by)}
    </DecreeButton>
  );
  const steps = what === "hp" || what === "mp" ? [5, 10] : [1];
  return (
    <div class="run-amount">
      <span>
        <b>{name}</b> {what !== "points" && <span class="note">{FIGHTER.most(most)}</span>}
      </span>
      {steps.toReversed().map((by) => nudge(-by))}
      <input
        key={`${fighter.who.id} ${now}`}
        type="number"
        inputMode="numeric"
        aria-label={name}
        min={0}
        max={most}
        defaultValue={now}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={async ({ currentTarget: field }) => {
          if (Number.isNaN(field.valueAsNumber) || !(await decree(setting(field.valueAsNumber))))
            field.value = `${now}`;
        }}
      />
      {steps.map(nudge)}
    </div>
  );
}

const Statuses = (fighter: FighterProps) => (
  <fieldset class="choice" aria-label={FIGHTER.statuses}>
    {STATUSES.map((status) => {
      const { statuses } = fighter.who;
      const has = statuses.includes(status);
      const command = adjusting(fighter, {
        statuses: has ? statuses.filter((one) => one !== status) : [...statuses, status],
      });
      return (
        <Control
          key={status}
          look="chip"
          pressed={has}
          reason={reasonAgainstGm(command)}
          onClick={() => decree(command)}
        >
          <Icon path={STATUS_ICONS[status]} /> {STATUS_NAMES[status]}
        </Control>
      );
    })}
  </fieldset>
);

type Tier = (typeof STUDY_STEPS)[number];

const TIERS = STUDY_STEPS.map((tier) => [tier, FIGHTER.tiers[tier]] as const);
const tierAt = (total: number): Tier => STUDY_STEPS.findLast((tier) => tier <= total) ?? 0;

function Study({ joint, who }: FighterProps) {
  const { study = 0, mostStudy = 0 } = seenIn(conflictView(joint.conflict), who.id) ?? {};
  const set = (known: number, most: number) =>
    (known !== study || most !== mostStudy) &&
    decree({ type: "revealFoe", joint: joint.id, fighter: who.id, known: tierAt(known), most: tierAt(most) });
  return (
    <>
      <Heading>{FIGHTER.known}</Heading>
      <Choice
        label={FIGHTER.known}
        options={TIERS}
        value={tierAt(study)}
        onChange={(tier) => set(tier, Math.max(tier, mostStudy))}
      />
      <Heading>{FIGHTER.allowed}</Heading>
      <Choice
        label={FIGHTER.allowed}
        options={TIERS}
        value={tierAt(mostStudy)}
        onChange={(tier) => set(Math.min(tier, study), tier)}
      />
    </>
  );
}

function Improvise({ joint, who }: FighterProps) {
  const [text, setText] = useState("");
  return (
    <>
      <Heading>{FIGHTER.turns(Math.max(0, who.turnsLeft))}</Heading>
      <div class="run-pair">
        <input
          aria-label={FIGHTER.deed}
          placeholder={FIGHTER.deed}
          maxLength={GM_LIMITS.plea}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <DecreeButton
          command={{ type: "spendTurn", joint: joint.id, fighter: who.id, text }}
          hint={FIGHTER.spendHint}
          after={() => setText("")}
        >
          {FIGHTER.spend}
        </DecreeButton>
      </div>
    </>
  );
}

interface FighterToolProps {
  joint: Joint;
  chosen: string | null;
  onChoose(id: string): void;
}

export function FighterTool({ joint, chosen, onChoose }: FighterToolProps) {
  const { combatants } = joint.conflict;
  const who = combatants.find(({ id }) => id === chosen) ?? combatants.find(({ side }) => side === "foes");
  const view = conflictView(joint.conflict, "foes");
  const figure = who && seenIn(view, who.id);
  if (!who || !figure) return null;
  const fighter = { joint, who };
  return (
    <>
      <select aria-label={FIGHTER.which} value={who.id} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {combatants.map(({ id, name, out }) => (
          <option key={id} value={id}>
            {out ? `${name} (${FATES[out]})` : name}
          </option>
        ))}
      </select>
      {keysOf(POOLS)
        .filter((pool) => who[MAXIMA[pool]] > 0)
        .map((pool) => (
          <Amount key={pool} {...fighter} what={pool} name={POOLS[pool]} most={who[MAXIMA[pool]]} />
        ))}
      {hasPoints(who) && (
        <Amount
          {...fighter}
          what="points"
          name={FIGHTER.points[who.role === "hero" ? "hero" : "villain"]}
          most={MOST_POINTS}
        />
      )}
      <Statuses {...fighter} />
      {who.side === "foes" && <Study {...fighter} />}
      <Improvise {...fighter} />
      <NpcSheet {...fighter} />
      <Heading>{FIGHTER.facts}</Heading>
      <div class="row run-facts">
        <Dossier view={view} figure={figure} />
      </div>
    </>
  );
}
