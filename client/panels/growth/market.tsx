import { useState } from "preact/hooks";
import { MARKET_PRICES } from "../../../shared/content/buildings.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { expectation } from "../../../shared/kernel/odds.ts";
import { marketPool } from "../../../shared/rules/growth/market.ts";
import { countBuildings } from "../../../shared/rules/tribe/effects.ts";
import { RESOURCES, type Resource } from "../../../shared/vocabulary/goods.ts";
import { currentView } from "../../store/session.ts";
import { GROWTH } from "../../text/phases.ts";
import { WARE_NAMES } from "../../text/words.ts";
import { Amounts } from "../../widgets/amounts.tsx";
import { CommandButton } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { PoolSize } from "../../widgets/dice.tsx";
import { Heading } from "../../widgets/row.tsx";

export function Market() {
  const view = currentView();
  const { me } = view;
  const [give, setGive] = useState<keyof typeof MARKET_PRICES>("wood");
  const [get, setGet] = useState<Resource>("gold");
  const pool = marketPool(view, give);
  const left = me.thisTurn.hasHiredOrBuilt ? 0 : countBuildings(me, "market") - me.thisTurn.marketTrades;
  return (
    <>
      <Heading aside={GROWTH.tradesLeft(left)}>{GROWTH.pay}</Heading>
      <Choice
        label={GROWTH.pay}
        options={keysOf(MARKET_PRICES).map((good) => [
          good,
          <Amounts key={good} wares={{ [good]: MARKET_PRICES[good] }} />,
        ])}
        value={give}
        onChange={setGive}
      />
      <Heading aside={GROWTH.marketYield}>{GROWTH.buy}</Heading>
      <Choice
        label={GROWTH.buy}
        options={RESOURCES.map((good) => [good, WARE_NAMES[good]])}
        value={get}
        onChange={setGet}
      />
      <div class="line">
        <PoolSize pool={pool} />
        <b class="gilt">
          ≈ <Amounts wares={{ [get]: expectation(pool, (stars) => stars) }} />
        </b>
        <CommandButton command={{ type: "market", give, get }} look="gold">
          {GROWTH.haggle}
        </CommandButton>
      </div>
      <p class="note">{GROWTH.marketFirst}</p>
    </>
  );
}
