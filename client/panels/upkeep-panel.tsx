import { TECHNOLOGIES } from "../../shared/content/technologies.ts";
import { hasAbility } from "../../shared/rules/tribe/effects.ts";
import { peopleIn, unitsOf } from "../../shared/rules/tribe/people.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { allGoodsOf } from "../../shared/rules/tribe/stores.ts";
import type { Bill } from "../../shared/rules/upkeep/bills.ts";
import type { Goods } from "../../shared/vocabulary/goods.ts";
import { Prose } from "../codex/prose.tsx";
import { forecast } from "../store/forecast.ts";
import { partyName } from "../store/names.ts";
import { act, currentView } from "../store/session.ts";
import { MOVEMENT, UPKEEP } from "../text/phases.ts";
import { percent } from "../text/words.ts";
import { Amounts } from "../widgets/amounts.tsx";
import { StepperLine, Switch } from "../widgets/controls.tsx";
import { Heading } from "../widgets/row.tsx";
import { PhaseHead } from "./phase-head.tsx";

const MOST_CATTLE_KEPT = 99;

const Item = ({ name, goods }: { name: string; goods: Goods }) =>
  Object.values(goods).some(Boolean) && (
    <div class="line">
      <span>{name}</span>
      <Amounts wares={goods} />
    </div>
  );

export function UpkeepPanel() {
  const { me } = currentView();
  const { bills, income, risk, isSafe } = forecast.value;
  const outlook = risk > 0 ? UPKEEP.risk(percent(risk)) : isSafe ? UPKEEP.safe : UPKEEP.unlikely;
  return (
    <>
      <PhaseHead phase="upkeep" />
      <div class="scroll">
        <p class={risk > 0 ? "bad" : "good"}>{isPast(me, "upkeep") ? UPKEEP.paid : outlook}</p>
        {bills.map((bill) => (
          <BillLines key={bill.store} bill={bill} />
        ))}
        <p class="note">
          <Prose>{UPKEEP.fireTip}</Prose>
        </p>
        {income.length > 0 && <Heading>{UPKEEP.income}</Heading>}
        {income.map(({ source, resource, amount }) => (
          <Item key={source + resource} name={source} goods={{ [resource]: amount }} />
        ))}
        {hasAbility(me, "festivities") && (
          <Switch
            on={me.policy.festivities}
            hint={TECHNOLOGIES.festivities.text}
            onChange={(festivities) => act({ type: "policy", festivities })}
          >
            {UPKEEP.holdFeast}
          </Switch>
        )}
        {allGoodsOf(me).cattle && (
          <StepperLine
            label={UPKEEP.cattleKept}
            value={me.policy.cattleKept}
            most={MOST_CATTLE_KEPT}
            onChange={(cattleKept) => act({ type: "policy", cattleKept })}
          />
        )}
      </div>
    </>
  );
}

function BillLines({ bill }: { bill: Bill }) {
  const far = bill.store === null ? undefined : bill.parties[0];
  return (
    <>
      <Heading
        aside={
          far && (
            <>
              {MOVEMENT.carries} <Amounts wares={far.pack} />
            </>
          )
        }
      >
        {far ? partyName(currentView(), far) : UPKEEP.home}
      </Heading>
      <Item name={UPKEEP.eat(peopleIn(unitsOf(bill.parties)))} goods={{ food: bill.food }} />
      <Item name={UPKEEP.fodder} goods={{ food: bill.fodder }} />
      <Item name={UPKEEP.feast} goods={{ food: bill.feast }} />
      <Item name={UPKEEP.fire} goods={{ wood: bill.wood }} />
    </>
  );
}
