import type { ComponentChildren } from "preact";
import { BASIC_GEAR, GEAR, type GearId } from "../../../shared/content/fabula/gear.ts";
import { COINS_PER_IP } from "../../../shared/content/fabula/items.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { Hero } from "../../../shared/model/hero.ts";
import { SLOTS } from "../../../shared/model/hero-sheet.ts";
import type { GearChange } from "../../../shared/rules/adventure/outfit.ts";
import { slotsFor, trainingFault } from "../../../shared/rules/hero/equipment.ts";
import { buyingPrice, sellingPrice } from "../../../shared/rules/hero/shop.ts";
import { heroStats } from "../../../shared/rules/hero/stats.ts";
import { gearIcon } from "../../art/gear-icons.ts";
import { gearText, HERO } from "../../text/hero.ts";
import { CommandButton } from "../../widgets/button.tsx";
import { Heading, Row } from "../../widgets/row.tsx";

const Change = ({ change, ...props }: { change: GearChange; purpose?: string; children: ComponentChildren }) => (
  <CommandButton command={{ type: "outfit", change }} {...props} />
);

export function GearPage({ hero: { sheet } }: { hero: Hero }) {
  const { defense, magicDefense, maxIp } = heroStats(sheet);
  const gearRow = (id: GearId, key: string, actions: ComponentChildren, slot?: string) => (
    <Row
      key={key}
      lit={slot !== undefined}
      icon={gearIcon(id)}
      name={
        <>
          {GEAR[id].name} <small class="gilt">{slot}</small>
        </>
      }
      note={
        <>
          {gearText(id)} <span class="bad">{trainingFault(sheet, id) && HERO.untrained}</span>
        </>
      }
    >
      {actions}
    </Row>
  );
  return (
    <>
      <Heading aside={`${HERO.defense} ${defense} · ${HERO.magicDefense} ${magicDefense}`}>{HERO.worn}</Heading>
      {SLOTS.map((slot) => {
        const id = sheet.equipped[slot];
        return (
          id && gearRow(id, slot, <Change change={{ kind: "unequip", slot }}>{HERO.unequip}</Change>, HERO.slots[slot])
        );
      })}
      {sheet.pack.length > 0 && <Heading>{HERO.pack}</Heading>}
      {sheet.pack.map((gear, index) =>
        gearRow(
          gear,
          `${index} ${gear}`,
          <div class="options">
            {slotsFor(gear).map((slot) => (
              <Change key={slot} change={{ kind: "equip", gear, slot }}>
                {HERO.equip(HERO.slots[slot])}
              </Change>
            ))}
            <Change change={{ kind: "sell", gear }}>{HERO.sell(sellingPrice(gear))}</Change>
          </div>,
        ),
      )}
      <Heading aside={<b class="gilt">{HERO.coins(sheet.coins)}</b>}>{HERO.shop}</Heading>
      <div class="line">
        <span>{`${HERO.ip} ${sheet.ip}/${maxIp}`}</span>
        <Change change={{ kind: "restock" }}>{HERO.restock(COINS_PER_IP)}</Change>
      </div>
      {keysOf(BASIC_GEAR).map((gear) =>
        gearRow(
          gear,
          gear,
          <Change change={{ kind: "buy", gear }} purpose={HERO.buy(GEAR[gear].name)}>
            {HERO.coins(buyingPrice(sheet, gear))}
          </Change>,
        ),
      )}
    </>
  );
}
