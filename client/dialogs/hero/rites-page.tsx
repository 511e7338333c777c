import { useState } from "preact/hooks";
import { RITE_REST_TURNS, RITES, type RiteId } from "../../../shared/content/rites.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { aimsOf, isAimed, planRite, type Worker } from "../../../shared/rules/adventure/rites.ts";
import { disciplinesOf } from "../../../shared/rules/hero/abilities.ts";
import { ritualPrice } from "../../../shared/rules/hero/rituals.ts";
import { rulesOf } from "../../../shared/rules/tribe/effects.ts";
import { RITE_ICONS } from "../../art/rite-icons.ts";
import { closeDialog, pickHex } from "../../store/screen.ts";
import { act, currentView } from "../../store/session.ts";
import { RITES_TEXT } from "../../text/hero.ts";
import { percent } from "../../text/words.ts";
import { Button, type ButtonProps, reasonAgainst } from "../../widgets/button.tsx";
import { Switch } from "../../widgets/controls.tsx";
import { Row } from "../../widgets/row.tsx";

export function RitesPage() {
  const view = currentView();
  const { me, board } = view;
  const [insists, setInsists] = useState(false);
  const { miracles } = rulesOf(view);
  const known = me.hero ? disciplinesOf(me.hero.sheet) : [];
  return (
    <>
      <p class="muted">
        {RITES_TEXT.hint(RITE_REST_TURNS)} {miracles && RITES_TEXT.miracles}
      </p>
      {known.length > 0 && (
        <Switch on={insists} onChange={setInsists}>
          {RITES_TEXT.insist}
        </Switch>
      )}
      {keysOf(RITES).map((id) => {
        const rite = RITES[id];
        const { mp, difficulty } = ritualPrice(rite);
        const plan = planRite(view, id, "hero");
        const until = me.blessings.find((blessing) => blessing.rite === id)?.until;
        const name = (
          <>
            {rite.name} <small class="gilt">{until ? RITES_TEXT.holds(until - board.turn) : rite.discipline}</small>
          </>
        );
        return (
          <Row key={id} lit={until !== undefined} icon={RITE_ICONS[id]} name={name} note={rite.text}>
            <div class="options">
              {(known.includes(rite.discipline) || !miracles) && (
                <Work
                  id={id}
                  by="hero"
                  power={insists ? me.power : 0}
                  purpose={RITES_TEXT.ritualOf(rite.name)}
                  hint={RITES_TEXT.ritualTip(rite.discipline, difficulty, rite.backlash.text)}
                >
                  {RITES_TEXT.ritual(mp, plan.ok && plan.value ? percent(plan.value.ritual.chance) : "")}
                </Work>
              )}
              {miracles && (
                <Work id={id} by="god" power={0} purpose={RITES_TEXT.miracleOf(rite.name)}>
                  {RITES_TEXT.miracle(rite.power)}
                </Work>
              )}
            </div>
          </Row>
        );
      })}
    </>
  );
}

type WorkProps = { id: RiteId; by: Worker; power: number } & Omit<ButtonProps, "onClick">;

function Work({ id, by, power, ...props }: WorkProps) {
  const view = currentView();
  const command = { type: "rite", rite: id, by, power } as const;
  const hexes = isAimed(id) && planRite(view, id, by).ok ? aimsOf(view, id, by) : null;
  const [first] = hexes ?? [];
  const reason =
    hexes?.length === 0
      ? RITES_TEXT.nowhere
      : reasonAgainst(first === undefined ? command : { ...command, hex: first });
  function work() {
    closeDialog();
    if (hexes && hexes.length > 1)
      pickHex({ prompt: RITES_TEXT.aim(RITES[id].name), hexes, commandFor: (hex) => ({ ...command, hex }) });
    else act(first === undefined ? command : { ...command, hex: first });
  }
  return <Button {...props} reason={reason} onClick={work} />;
}
