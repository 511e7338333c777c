import { LOWEST_DANGER, RALLY_HEARD, SUCCESSOR_TURNS, VILLAIN_AWAY_TURNS } from "../../shared/content/adventure.ts";
import { DAMAGE_TYPES, SMALLEST_DIE, STATUS_ATTRIBUTES, STATUSES } from "../../shared/vocabulary/fabula/basics.ts";
import { ICONS } from "../art/icons.ts";
import { PERIL_ICONS } from "../art/rite-icons.ts";
import { entry } from "./codex-entry.ts";
import { AFFINITIES, ATTRIBUTE_NAMES, STATUS_NAMES } from "./conflict.ts";
import { eitherOf, listOf } from "./words.ts";

export const ADVENTURE_ENTRIES = [
  entry(
    ICONS.victory,
    "Your hero",
    "The hero eats nothing and does no work. Send them with four or more people, who fight beside them as one warband, to a conflict, a dungeon or a Villain. A cleared site gives a level, and a Villain two. At home the hero rests every night and can shop.",
  ),
  entry(
    PERIL_ICONS.conflict,
    "Conflicts",
    "Your hero and warband face their foes by turns. On each turn one of them attacks, casts a spell, uses a skill or an item, guards, hinders, studies or works at the objective. You win when the foes are down or your clock is full. Auto-resolve plays the rest for you.",
  ),
  entry(
    ICONS.roll,
    "Checks",
    "Two attribute dice are added against a Defense or a Difficulty. The higher die, the High Roll, adds to damage. Doubles of 6 or more are a critical, and two 1s a fumble. After a miss, a Fabula Point rerolls by a Trait or adds a Bond, and 1 Power adds 3.",
  ),
  entry(
    ICONS.life,
    "HP, MP and IP",
    "Hit Points are lost to blows, and at half or less a fighter is in Crisis. Mind Points pay for spells and rituals. Inventory Points pay for items and tents, and are bought back at home.",
  ),
  entry(
    PERIL_ICONS.rites,
    "Fabula Points",
    "After a miss, spend one on a Trait to roll again, or on a Bond to add its strength of 1 to 3. A hero gains one for a fumble, for meeting a Villain, and for resting at home with none.",
  ),
  entry(
    ICONS.moon,
    "Statuses",
    `A status shrinks dice by one size, never below d${SMALLEST_DIE}, until it is cured or the hero rests.\n${STATUSES.map((status) => `${STATUS_NAMES[status]}: ${listOf(STATUS_ATTRIBUTES[status].map((id) => ATTRIBUTE_NAMES[id].full))}`).join("\n")}`,
  ),
  entry(
    ICONS.safe,
    "Affinities",
    `Damage is ${eitherOf([...DAMAGE_TYPES])}, and a fighter may take each in their own way.\n${Object.values(
      AFFINITIES,
    )
      .map(({ name, effect }) => `${name}: ${effect}`)
      .join("\n")}`,
  ),
  entry(
    ICONS.endTurn,
    "Clocks",
    "Many conflicts have a clock that wins the day when it is full, and some have one that fills against you each round. The Objective action moves a clock by one section, by two if the check succeeds by 3, and by three if by 6.",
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
    PERIL_ICONS.rites,
    "Rituals and miracles",
    "A rite blesses your people or changes the land. A hero who knows its discipline works it as a ritual, for MP and a check that can go wrong. Where the rule set allows miracles, you can work it yourself for Power.",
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
