import { AGES, ageAt, BRONZE_AGE, VICTORY_XP } from "../../shared/content/ages.ts";
import { FORD_STARS, POWER_REFRESH_TURNS, RATION_TURNS } from "../../shared/content/basics.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { waresText } from "./words.ts";

export const GUIDE = {
  label: "Lesson",
  step: (at: number, of: number) => `${at} of ${of}`,
  next: "Next",
  gotIt: "Got it",
  showMe: "Show me one",
  skip: "Skip lessons",
  stopHints: "No more hints",
  skipped: "No more lessons or hints. The menu can bring them back.",
  setting: "Lessons and hints",
};

/** Each is a title, and what the advisor says under it. */
export const LESSON_WORDS = {
  recruit: ["Recruit a tribesman", "A turn opens with Growth, when you spend. More hands bring in more than they eat."],
  roll: ["Press Roll", "I have set your people to work. The dice decide how well it goes."],
  intervene: [
    "Intervene",
    `Every star brings more, and you are a god: spend Power to add one. Some comes back every ${POWER_REFRESH_TURNS} turns.`,
  ],
  endTurn: ["End the turn", "Your people eat, the fire burns, and the other gods play. That is a whole turn."],
  goals: [
    "Goals win the game",
    `Goals pay xp, which carries you through ${AGES.length} ages to ${VICTORY_XP} xp. First aim for a village: it takes ${waresText(BUILDINGS.village.costs[0] ?? {})}.`,
  ],
  work: ["Open Work", "See who is doing what this turn."],
  jobs: [
    "Who does what",
    "Each job shows its dice and what it should bring. I choose for you, until you press + or − yourself.",
  ],
  advice: [
    "Always a next step",
    "Take my advice, or go your own way. On a quiet turn just end it, and the dice roll by themselves.",
  ],
  map: ["Choose a place", "Each badge on the map is something to find, tame or fight. Looking costs nothing."],
  codex: [
    "Ask the codex",
    "Any underlined word opens its page, and so does the book above. The rest I will tell as it comes.",
  ],

  find: ["A find", "Nothing guards it. Send some… splits off a scout, who can explore it from the hex beside."],
  lair: ["A lair", "Beasts guard a reward, and people can die in the battle. Read your chance before you attack."],
  peril: ["A peril", "This is work for your hero. Send them with four or more people as a warband, then enter."],
  ordeal: ["An ordeal", "One party faces this alone, and a hero does best. Read your chance before you go in."],
  herd: [
    "A wild herd",
    `From the ${ageAt(BRONZE_AGE).name}, someone beside it can tame it as their job. Animals must be fed.`,
  ],
  mammoth: ["A mammoth", "People beside it can hunt it as their job. It is a feast, but hunters may die."],
  conflict: [
    "Your hero's fight",
    "Choose an action, then a target, and confirm. After a miss you may spend Power. Auto-resolve plays it all for you.",
  ],
  battle: ["A battle", "Each star is 1 damage. After each of your rolls you may add a star with Power, or retreat."],
  movement: [
    "On the move",
    "Choose a hex to march there. The figures on the map are the chance of arriving this turn. Spend first: a march ends Growth.",
  ],
  ford: ["A ford", `Crossing takes ${FORD_STARS} stars, or half the party drowns. Power can make up the lack.`],
  hunger: [
    "Hunger or cold is near",
    "Each person eats 1 food a turn, and the fire needs wood. Press Roll before you end the turn, so that Power can help.",
  ],
  lastTurns: ["The last turns", "The end is in sight, and the most xp wins. Finish the goals that are nearest."],
  village: [
    "You can afford a village",
    "It stands where your camp is, for good. Plains by a river, near a forest, are best.",
  ],
  building: ["Building takes hands", "It is paid for, and now needs builders. Each star that they roll brings it on."],
  away: [
    "Far from home",
    `A party out there lives from its own pack, which starts with up to ${RATION_TURNS} turns of food. It can gather more.`,
  ],
  life: ["No room for more", "Your life is the most people you can recruit. Raise life with food to make room."],
  bronze: [
    "Trades and buildings",
    "Growth now has two shelves. A farm needs a farmer, a mine a miner, and they bring in far more than tribesmen.",
  ],
  research: [
    "Research has begun",
    "It rolls by itself every turn. Open Research to choose the field of your next discovery.",
  ],
  offer: ["A rival makes an offer", "What you accept changes hands as the turn closes. Ignore it, and it lapses."],
  quest: ["A quest is on offer", "It is listed with your goals. It costs nothing unless you take it and fail."],
  neighbours: [
    "You have neighbours",
    "The clasped hands in the standings open a parley, for trade or a truce. Soldiers and walls keep raids away.",
  ],
  villain: [
    "A Villain haunts you",
    "Its scheme fills every turn, and does harm when full. Your hero can drive it off.",
  ],
  rites: [
    "Power to spare",
    "Power that comes back beyond your most is lost. Bend a roll, or open the rites and work a miracle.",
  ],
  hero: ["Your hero has grown", "Open the hero's sheet to see their skills, and to spend their coins on gear at home."],
  market: ["Your market is open", "It makes one trade a turn, before you recruit or build. Look under Growth."],
  wonder: [
    "The age of wonders",
    "A wonder pays well and gives a lasting gift. Rivals want the same seven: see Wonders.",
  ],
} as const satisfies Record<string, readonly [string, string]>;

export type LessonId = keyof typeof LESSON_WORDS;
