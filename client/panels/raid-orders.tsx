import { maxPower } from "../../shared/rules/tribe/effects.ts";
import { STANCES } from "../../shared/vocabulary/stances.ts";
import { ChampionOrder } from "../duel/champion-order.tsx";
import { act, currentView } from "../store/session.ts";
import { RAIDS } from "../text/diplomacy.ts";
import { STANCE_NAMES } from "../text/phases.ts";
import { StepperLine } from "../widgets/controls.tsx";
import { Heading } from "../widgets/row.tsx";
import { tip } from "../widgets/tooltip.tsx";

/** How a god's people fight when nobody is there to direct them. */
export function RaidOrders() {
  const { me } = currentView();
  return (
    <>
      <Heading>{RAIDS.heading}</Heading>
      <label class="line">
        {RAIDS.stance}
        <select
          value={me.policy.stance}
          onChange={({ currentTarget }) =>
            act({ type: "policy", stance: STANCES[currentTarget.selectedIndex] ?? "stand" })
          }
        >
          {STANCES.map((stance) => (
            <option key={stance} value={stance}>
              {STANCE_NAMES[stance]}
            </option>
          ))}
        </select>
      </label>
      <StepperLine
        label={RAIDS.budget}
        value={me.policy.battlePower}
        most={maxPower(me)}
        onChange={(battlePower) => act({ type: "policy", battlePower })}
      >
        <button type="button" class="explains" {...tip(RAIDS.budgetTip)}>
          {RAIDS.budget}
        </button>
      </StepperLine>
      <p class="note">
        {RAIDS.stances[me.policy.stance]} {RAIDS.anyTime}
      </p>
      <ChampionOrder />
    </>
  );
}
