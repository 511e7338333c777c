import { UNIT_IDS, type Units } from "../../shared/content/units.ts";
import { entriesOf } from "../../shared/kernel/counts.ts";
import { goodsIn, type Yield } from "../../shared/rules/work/yields.ts";
import { WARES, type Ware, type Wares } from "../../shared/vocabulary/goods.ts";
import { UNIT_ICONS, WARE_ICONS } from "../art/icons.ts";
import { FRAME } from "../text/frame.ts";
import { WORK } from "../text/phases.ts";
import { rounded, unitsText, wareText } from "../text/words.ts";
import { Icon } from "./icon.tsx";
import { tip } from "./tooltip.tsx";

export const WareIcon = ({ ware }: { ware: Ware }) => <Icon path={WARE_ICONS[ware]} tint={ware} />;

export const Amounts = ({ wares }: { wares: Wares }) => (
  <span class="amounts">
    {WARES.filter((ware) => wares[ware]).map((ware) => (
      <span key={ware} class="amount" role="img" aria-label={wareText(ware, wares[ware] ?? 0)}>
        {rounded(wares[ware] ?? 0)}
        <WareIcon ware={ware} />
      </span>
    ))}
  </span>
);

export const Price = ({ cost }: { cost: Wares }) =>
  entriesOf(cost).length > 0 ? <Amounts wares={cost} /> : FRAME.free;

export const UnitCounts = ({ units }: { units: Units }) => (
  <span class="amounts">
    {UNIT_IDS.filter((unit) => units[unit]).map((unit) => {
      const text = unitsText({ [unit]: units[unit] });
      return (
        <span key={unit} class="amount" role="img" aria-label={text} {...tip(text)}>
          {units[unit]}
          <Icon path={UNIT_ICONS[unit]} />
        </span>
      );
    })}
  </span>
);

export function Produce({ made }: { made: Yield }) {
  const names: Partial<Record<string, string>> = WORK.produce;
  const others = entriesOf(made).filter(([produce]) => names[produce]);
  if (entriesOf(made).length === 0) return <span class="bad">{WORK.nothing}</span>;
  return (
    <>
      <Amounts wares={goodsIn(made)} />
      {others.map(([produce, amount]) =>
        produce === "progress" ? WORK.progress(Math.round(amount)) : `${rounded(amount)} ${names[produce]}`,
      )}
    </>
  );
}
