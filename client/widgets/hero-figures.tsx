import { CLASSES } from "../../shared/content/fabula/classes.ts";
import { entriesOf } from "../../shared/kernel/counts.ts";
import type { HeroSheet } from "../../shared/model/hero-sheet.ts";
import { classLevels, type Skilled } from "../../shared/rules/hero/abilities.ts";
import { heroStats } from "../../shared/rules/hero/stats.ts";
import { ATTRIBUTES } from "../../shared/vocabulary/fabula/basics.ts";
import { ATTRIBUTE_NAMES, HERO } from "../text/hero.ts";
import { signed } from "../text/words.ts";

export const classLine = (hero: Skilled): string =>
  entriesOf(classLevels(hero))
    .map(([id, level]) => `${CLASSES[id].name}\u00a0${level}`)
    .join(" · ");

export function HeroFigures({ sheet }: { sheet: HeroSheet }) {
  const stats = heroStats(sheet);
  const figures = [
    ...ATTRIBUTES.map((attribute) => [ATTRIBUTE_NAMES[attribute], `d${stats.attributes[attribute]}`]),
    [HERO.hp, `${sheet.hp}/${stats.maxHp}`],
    [HERO.mp, `${sheet.mp}/${stats.maxMp}`],
    [HERO.ip, `${sheet.ip}/${stats.maxIp}`],
    [HERO.fabula, sheet.fabula],
    [HERO.defense, stats.defense],
    [HERO.magicDefense, stats.magicDefense],
    [HERO.initiative, signed(stats.initiative)],
    [HERO.purse, sheet.coins],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
