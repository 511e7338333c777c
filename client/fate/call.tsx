import { chanceOf } from "../../shared/kernel/odds.ts";
import type { RollCall } from "../../shared/model/gm.ts";
import { chancesOf } from "../../shared/resolvers/fabula/chances.ts";
import { isCritical, isFumble } from "../../shared/resolvers/fabula/checks.ts";
import { isRolled, isSuccess, powerToBend, scoreOf } from "../../shared/rules/fate/calls.ts";
import { SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { Polyhedron } from "../conflict/polyhedron.tsx";
import { percent } from "../text/words.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Dice } from "../widgets/dice.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { CALL, testText } from "./text.ts";

const chanceIn = (call: RollCall): number =>
  call.kind === "check"
    ? chancesOf(call.sizes, call.needed - call.bonus).success
    : chanceOf({ dice: call.dice, free: 0 }, call.needed);

function verdictOn(call: RollCall): string {
  const check = call.kind === "check" && call.check;
  if (check && (isCritical(check) || isFumble(check))) return isFumble(check) ? CALL.fumble : CALL.critical;
  return isSuccess(call) ? CALL.success : CALL.failure;
}

/** The dice of a call as they fell. */
export const Throw = ({ call }: { call: RollCall }) => (
  <div class="fate-dice">
    {call.kind === "dice" ? (
      <Dice faces={call.faces ?? ""} power={call.power} />
    ) : (
      <span role="img" aria-label={call.check?.faces.join(", ")}>
        {call.check?.faces.map((face, index) => (
          <Polyhedron key={index} size={call.sizes[index]} face={face} look={index === 0 ? "" : "second"} />
        ))}
      </span>
    )}
    <span>
      <b class={isSuccess(call) ? "won" : "lost"}>{verdictOn(call)}.</b>{" "}
      {CALL.score(scoreOf(call), call.needed, call.power)}
    </span>
  </div>
);

export function OpenCall({ call }: { call: RollCall }) {
  const power = powerToBend(call);
  const command = (choice: "roll" | "bend" | "keep") => ({ type: "answerCall", id: call.id, choice }) as const;
  return (
    <li class="tiding">
      <Medallion icon={ICONS.roll} shades={SHADES.gold} />
      <div>
        <b>{call.reason}</b>
        <p>
          {testText(call)} {!isRolled(call) && CALL.chance(percent(chanceIn(call)))}
        </p>
        {isRolled(call) && <Throw call={call} />}
      </div>
      <div class="tiding-actions">
        {power !== null && (
          <CommandButton look="gold" command={command("bend")}>
            {CALL.bend(power)}
          </CommandButton>
        )}
        {isRolled(call) ? (
          <CommandButton command={command("keep")}>{CALL.keep}</CommandButton>
        ) : (
          <CommandButton look="gold" hint={CALL.atTheClose} command={command("roll")}>
            {CALL.roll}
          </CommandButton>
        )}
      </div>
    </li>
  );
}
