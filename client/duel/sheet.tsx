import "./styles/sheet.css";
import type { ComponentChildren } from "preact";
import { DUEL_ABILITIES, VOWS } from "../../shared/content/duels/abilities.ts";
import { SPECIES_TRAITS } from "../../shared/content/duels/species.ts";
import {
  attackOf,
  dodgeOf,
  impairmentOf,
  knows,
  majorsOf,
  majorThreshold,
  minorThresholds,
  type Stand,
  woundPoints,
} from "../../shared/resolvers/duel/figures.ts";
import { brinkOf } from "../../shared/resolvers/duel/harm.ts";
import type { Duellist, Wounds } from "../../shared/vocabulary/duels.ts";
import type { Described } from "../../shared/vocabulary/effects.ts";
import { Icon } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { DUEL_ICONS } from "./icons.ts";
import { figure, SHEET } from "./text.ts";

/** A duellist's figures, on the duel screen and on the hero's page. */

export const gearText = ({ weapon, missile, wears, shield, unnamed }: Duellist): string =>
  [weapon.name, missile?.name.toLowerCase(), !unnamed && SHEET.armour[wears], SHEET.shield[shield]]
    .filter(Boolean)
    .join(", ");

export const armedAttack = (duellist: Duellist): number =>
  attackOf(duellist) + Number(knows({ duellist }, "signatureWeapon"));

export const giftsOf = ({ abilities, traits, vow, poison }: Duellist): Described[] => [
  ...(poison ? [SHEET.poison(poison)] : []),
  ...abilities.map((id) => DUEL_ABILITIES[id]),
  ...traits.map((id) => SPECIES_TRAITS[id]),
  ...(vow ? [VOWS[vow]] : []),
];

const Explained = ({ look, hint, children }: { look: string; hint: string; children: ComponentChildren }) => (
  <button type="button" class={`explains ${look}`} {...tip(hint)}>
    {children}
  </button>
);

export function Figures({ stand }: { stand: Stand }) {
  const { duellist } = stand;
  const { magic, weapon, strength, toughness, speed } = duellist;
  const attack = armedAttack(duellist);
  const isMage = magic !== undefined && magic.magery > attack;
  const bolt = isMage && magic.patterns.find(({ effect }) => effect === "bolt");
  const figures = [
    [isMage ? SHEET.magery : SHEET.attack, (isMage ? magic.magery : attack) - impairmentOf(stand), SHEET.attackHint],
    [SHEET.dodge, dodgeOf(stand), SHEET.dodgeHint],
    bolt
      ? ([SHEET.damage, magic.power + bolt.force, SHEET.boltHint(bolt.name)] as const)
      : ([SHEET.damage, strength + weapon.damage, SHEET.damageHint(weapon.name)] as const),
    [SHEET.toughness, toughness, SHEET.toughnessHint],
    [SHEET.speed, speed, SHEET.speedHint],
    [SHEET.fortune, stand.fortune, SHEET.fortuneHint],
  ] as const;
  return (
    <div class="duel-figures">
      {figures.map(([name, value, hint]) => (
        <Explained key={name} look="" hint={hint}>
          <b>{figure(value)}</b> <span class="note">{name}</span>
        </Explained>
      ))}
    </div>
  );
}

function WoundBar({ duellist, wounds, name }: { duellist: Duellist; wounds: Wounds; name: string }) {
  const marks = duellist.unnamed ? [woundPoints(duellist)] : minorThresholds(duellist);
  const whole = Math.max(...marks);
  const at = (points: number) => `${Math.min(1, points / whole) * 100}%`;
  const hint = duellist.unnamed
    ? SHEET.beastHint(whole)
    : SHEET.woundsHint(marks, majorThreshold(duellist), brinkOf({ duellist }));
  return (
    <Explained look={`wound-bar ${name.toLowerCase()}`} hint={hint}>
      <span>
        {name} <b>{wounds.minor}</b>
      </span>
      <span class="gash">
        <i style={{ width: at(wounds.minor) }} />
        {marks.map((mark) => (
          <small key={mark} style={{ left: at(mark) }}>
            {mark}
          </small>
        ))}
      </span>
    </Explained>
  );
}

/** Its children follow the states, in the same row. */
export function Hurts({ stand, children }: { stand: Stand; children?: ComponentChildren }) {
  const { duellist, wounds, stone, poison, marks } = stand;
  const [majors, impairment] = [majorsOf(duellist, wounds), impairmentOf(stand)];
  return (
    <>
      <WoundBar duellist={duellist} wounds={wounds} name={SHEET.wounds} />
      {stone.minor > 0 && <WoundBar duellist={duellist} wounds={stone} name={SHEET.stone} />}
      <div class="duel-states">
        {majors > 0 && (
          <span class="grave">
            <Icon path={DUEL_ICONS.major} /> {SHEET.majors(majors)}
          </span>
        )}
        {impairment > 0 && (
          <Explained look="grave" hint={SHEET.impairedHint}>
            {SHEET.impaired(impairment)}
          </Explained>
        )}
        {poison && (
          <Explained look="venom" hint={SHEET.poisonHint(poison.potency, poison.doses)}>
            {SHEET.poisoned}
          </Explained>
        )}
        {marks
          .flatMap((mark) => SHEET.marks[mark] ?? [])
          .map(({ name, text }) => (
            <Explained key={name} look="" hint={text}>
              {name}
            </Explained>
          ))}
        {children}
      </div>
    </>
  );
}

export const Gifts = ({ duellist }: { duellist: Duellist }) => (
  <div class="duel-gifts">
    {[...giftsOf(duellist), ...(duellist.magic?.patterns ?? [])].map(({ name, text }) => (
      <Explained key={name} look="" hint={text}>
        {name}
      </Explained>
    ))}
  </div>
);
