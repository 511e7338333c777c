import { LOWEST_DANGER, RALLY_HEARD, SUCCESSOR_TURNS, VILLAIN_AWAY_TURNS } from "../../shared/content/adventure.ts";
import { ARCANA } from "../../shared/content/fabula/arcana.ts";
import { CLASSES } from "../../shared/content/fabula/classes.ts";
import { CREATURES } from "../../shared/content/fabula/creatures.ts";
import { DUNGEONS } from "../../shared/content/fabula/dungeons.ts";
import { GEAR } from "../../shared/content/fabula/gear.ts";
import { ITEMS } from "../../shared/content/fabula/items.ts";
import { SITE_ENCOUNTERS } from "../../shared/content/fabula/site-encounters.ts";
import { SKILLS } from "../../shared/content/fabula/skills.ts";
import { VILLAINS } from "../../shared/content/fabula/villains.ts";
import { INVENTIONS } from "../../shared/content/inventions.ts";
import { RITES } from "../../shared/content/rites.ts";
import type { RuleSet } from "../../shared/content/rule-sets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { projectPrice } from "../../shared/rules/hero/projects.ts";
import { ritualPrice } from "../../shared/rules/hero/rituals.ts";
import { CLASS_IDS } from "../../shared/vocabulary/fabula/heroes.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { gearIcon } from "../art/gear-icons.ts";
import { ICONS } from "../art/icons.ts";
import { INVENTION_ICONS, PERIL_ICONS, RITE_ICONS } from "../art/rite-icons.ts";
import { FATE_ENTRIES } from "../fate/codex.ts";
import { type Entry, entry } from "./codex-entry.ts";
import { gearText, HERO, PERIL } from "./hero.ts";
import { rewardText } from "./lines.ts";

const HOW_TO_ADVENTURE = [
  entry(
    ICONS.victory,
    "Your hero",
    "The hero eats nothing and does no work. Send them with four or more people, who fight beside them as one warband, to a conflict, a dungeon or a Villain. A cleared site gives a level, and a Villain two. At home the hero rests every night and can shop.",
  ),
  entry(
    ICONS.roll,
    "Checks",
    "Two attribute dice are added against a Defense or a Difficulty. The higher die, the High Roll, adds to damage. Doubles of 6 or more are a critical, and two 1s a fumble. After a miss, a Fabula Point rerolls by a Trait or adds a Bond, and 1 Power adds 3.",
  ),
  entry(
    ICONS.codex,
    "Study",
    "A foe's numbers are hidden until they are seen at work or Studied: 10 shows its HP and MP, 13 its defences and affinities, 16 its attacks. A vulnerable foe takes double damage, and a resistant one half. What you learn of a kind of foe, you keep.",
  ),
  entry(
    ICONS.death,
    "Falling",
    `A warband's lost HP becomes deaths, half the party at most. A hero at 0 HP surrenders and goes home with 2 Fabula Points and half their coins, or may Sacrifice themself to win. A successor then arises in ${SUCCESSOR_TURNS} turns.`,
  ),
  entry(
    PERIL_ICONS.dungeon,
    "Dungeons",
    "Two to four conflicts in a row, each with its own reward. Long fights and tents fill the danger clock, and a full clock brings an ambush. You may leave between rooms and come back.",
  ),
  entry(
    ICONS.battle,
    "Villains",
    `Each god is haunted by one. Its scheme fills by one each turn and does harm when full. Driven off, it returns in ${VILLAIN_AWAY_TURNS} turns, often greater. It escapes for as long as it has Ultima Points.`,
  ),
  entry(
    ICONS.expand,
    "Rallies",
    `In a game with other people, Rally at a peril instead of facing it alone. Gods within ${RALLY_HEARD} hexes hear the call, and all who rally there go in as allies when the turn closes. Each commands their own hero and warband and spends their own Power, against tougher foes. The parties cannot march until it is over, but you play your turns meanwhile. Every hero gains the full levels, and the spoils are shared as the turn closes.`,
  ),
  entry(
    ICONS.march,
    "Travel rolls",
    `If anyone marched, one die is rolled by the worst land crossed: d6 at home, d8 on plains and roads, d10 in forest, hills and river, d12 on mountains and sea, d20 in desert and tundra. A 1 turns up a find nearby and ${LOWEST_DANGER} or more a danger, now and then.`,
  ),
];

/** It leaves out the foes' numbers, which are for Study to find. */
export const heroChapters = ({ miracles }: RuleSet): Record<string, Entry[]> => ({
  Heroes: HOW_TO_ADVENTURE,
  "The GM": FATE_ENTRIES,
  Classes: [
    ...CLASS_IDS.flatMap((id) => [
      entry(ICONS.victory, CLASSES[id].name, CLASSES[id].text, "Class"),
      ...Object.values(SKILLS)
        .filter(({ heroClass }) => heroClass === id)
        .map(({ name, text, ranks }) =>
          entry(ICONS.report, name, text, `${CLASSES[id].name}${ranks > 1 ? `, ${ranks} ranks` : ""}`),
        ),
    ]),
    ...Object.values(ARCANA).map(({ name, text }) => entry(PERIL_ICONS.rites, name, text, "Arcanum")),
  ],
  Gear: [
    ...keysOf(GEAR).map((id) => entry(gearIcon(id), GEAR[id].name, gearText(id), HERO.coins(GEAR[id].cost))),
    ...ITEMS.map(({ name, text, cost }) => entry(PERIL_ICONS.rites, name, text, `${cost?.ip} ${HERO.ip}`)),
  ],
  "Rites and projects": [
    ...keysOf(RITES).map((id) => {
      const { name, text, discipline, power } = RITES[id];
      const { mp, difficulty } = ritualPrice(RITES[id]);
      return entry(
        RITE_ICONS[id],
        name,
        text,
        `${discipline}, ${mp} MP, Difficulty ${difficulty}${miracles ? `; or ${power} Power` : ""}`,
      );
    }),
    ...keysOf(INVENTIONS).map((id) =>
      entry(
        INVENTION_ICONS[id],
        INVENTIONS[id].name,
        INVENTIONS[id].text,
        HERO.coins(projectPrice(INVENTIONS[id]).coins),
      ),
    ),
  ],
  Perils: [
    ...Object.values(VILLAINS).map(({ icon, forms, text, scheme }) =>
      entry(fabulaIcon(icon), forms.minor.name, text, `${scheme.name}: ${PERIL.harms[scheme.harm]}`),
    ),
    ...Object.values(DUNGEONS).map(({ name, text, level, reward }) =>
      entry(PERIL_ICONS.dungeon, name, text, `${PERIL.kinds.dungeon(level)} · ${rewardText(reward)}`),
    ),
    ...Object.values(SITE_ENCOUNTERS).map(({ name, text, level, reward }) =>
      entry(PERIL_ICONS.conflict, name, text, `${PERIL.kinds.conflict(level)} · ${rewardText(reward)}`),
    ),
  ],
  Bestiary: Object.values(CREATURES).map(({ icon, name, text }) => entry(fabulaIcon(icon), name, text)),
});
