import type { Described } from "../../vocabulary/effects.ts";
import type { Creature } from "./creature.ts";
import type { ConflictEncounter } from "./encounter.ts";
import { BALANCED, KEEN, LEARNED, STRONG, STUBBORN, WILFUL } from "./phrases.ts";

export const VILLAIN_STAGES = ["minor", "major", "supreme"] as const;
export type VillainStage = (typeof VILLAIN_STAGES)[number];

export const ULTIMA_POINTS: Record<VillainStage, number> = { minor: 5, major: 10, supreme: 15 };

export type SchemeHarm = "blightFood" | "stealGold" | "burnWood" | "takeStone" | "spoilHex" | "sapPower";

/** What changes as a Villain ascends, and where it is then met. */
export interface VillainForm extends Pick<Creature, "name" | "level" | "hp" | "force" | "spells"> {
  encounter: Described & Pick<ConflictEncounter, "objectives" | "reward">;
}

export interface Villain
  extends Pick<Creature, "text" | "icon" | "species" | "terrains" | "dice" | "affinities" | "attacks">,
    Pick<ConflictEncounter, "hinder"> {
  /** The clock that it keeps on the map, and what it does to the land when the clock fills. */
  scheme: { name: string; size: number; harm: SchemeHarm };
  forms: Record<VillainStage, VillainForm>;
}

const TABLE = {
  orrach: {
    text: "He was promised that his harvest would never be shared, and means to hold the world to it.",
    icon: "crowned-skull",
    species: "undead",
    terrains: ["hills", "plains"],
    scheme: { name: "The Barrow Tithe", size: 6, harm: "blightFood" },
    dice: [8, 8, 8, 10],
    affinities: { fire: "vulnerable" },
    attacks: [
      { name: "Tithe Sickle", attributes: BALANCED },
      { name: "Cold Command", attributes: WILFUL, type: "dark", reach: "ranged", status: "shaken" },
    ],
    hinder: STUBBORN,
    forms: {
      minor: {
        name: "Orrach the Unburied",
        level: 5,
        hp: -5,
        force: 4,
        spells: [],
        encounter: {
          name: "The First Sheaf",
          text: "A dead man in a farmer's smock is going through the barley, touching every tenth ear. Each one blackens. He says that he is only taking what he is owed.",
          objectives: [],
          reward: { goods: { food: 12 }, coins: 150 },
        },
      },
      major: {
        name: "Orrach, Barrow King",
        level: 10,
        hp: -10,
        force: 4,
        spells: ["leadenLimbs"],
        encounter: {
          name: "The Old Barrow",
          text: "He has found a crown, and a hill to be king under. Stolen harvests rot in heaps about his door. The runes on the doorposts could be lit again.",
          objectives: [
            {
              name: "Seal the barrow",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 8,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Light a rune", attributes: WILFUL },
                { name: "Roll the stone", attributes: STRONG },
              ],
            },
          ],
          reward: { goods: { food: 20, gold: 4 }, coins: 250, gear: "graveCoin" },
        },
      },
      supreme: {
        name: "Orrach, Lord of Famine",
        level: 20,
        hp: -25,
        force: 1,
        spells: ["nightfall"],
        encounter: {
          name: "The Empty Table",
          text: "Nothing grows within a day's walk of his throne. He has all the grain in the world that was, and he is still hungry. He asks what you have brought.",
          objectives: [],
          reward: { goods: { food: 30, gold: 10 }, power: 2, coins: 500 },
        },
      },
    },
  },
  vessa: {
    text: "She has never stolen anything: people simply find that they have signed it over.",
    icon: "crown-coin",
    species: "humanoid",
    terrains: ["river", "plains", "desert"],
    scheme: { name: "The Great Ledger", size: 6, harm: "stealGold" },
    dice: [10, 10, 6, 8],
    affinities: { bolt: "vulnerable" },
    attacks: [
      { name: "Weighted Purse", attributes: KEEN },
      { name: "Thrown Coin", attributes: KEEN, reach: "ranged", status: "dazed" },
    ],
    hinder: WILFUL,
    forms: {
      minor: {
        name: "Vessa Clipcoin",
        level: 5,
        hp: 0,
        force: 2,
        spells: [],
        encounter: {
          name: "Short Weight",
          text: "A pedlar has set up her scales at the crossroads. Everyone who passes goes on a little lighter, and cannot say how. Her thumb is never quite where you are looking.",
          objectives: [
            {
              name: "Expose the false scales",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 6,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Watch her hands", attributes: LEARNED },
                { name: "Rouse the crowd", attributes: STUBBORN },
              ],
            },
          ],
          reward: { goods: { gold: 8 }, coins: 200 },
        },
      },
      major: {
        name: "Vessa the Lender",
        level: 10,
        hp: 0,
        force: 3,
        spells: ["leadenLimbs"],
        encounter: {
          name: "The Counting House",
          text: "She owns the bridge now, and the river under it. Your people's names are in her book, with sums beside them. She is delighted that you have come in person.",
          objectives: [],
          reward: { goods: { gold: 14, cattle: 2 }, coins: 350 },
        },
      },
      supreme: {
        name: "Vessa, the Gilded Queen",
        level: 20,
        hp: -20,
        force: 1,
        spells: ["daybreak"],
        encounter: {
          name: "The Price of Everything",
          text: "She has bought so much gold that it has begun to grow on her. She would like to make an offer for your god. It is a serious offer.",
          objectives: [],
          reward: { goods: { gold: 26 }, coins: 600, gear: "huntersTorc" },
        },
      },
    },
  },
  skarn: {
    text: "The first fire that anyone ever put out, and it has not forgiven them.",
    icon: "fire-silhouette",
    species: "elemental",
    terrains: ["forest", "mountains"],
    scheme: { name: "The Long Burning", size: 4, harm: "burnWood" },
    dice: [10, 6, 8, 8],
    affinities: { fire: "immune", ice: "vulnerable" },
    attacks: [{ name: "Searing Hand", attributes: BALANCED, type: "fire" }],
    hinder: KEEN,
    forms: {
      minor: {
        name: "Skarn the Ember",
        level: 5,
        hp: -15,
        force: 5,
        spells: [],
        encounter: {
          name: "A Spark in the Thatch",
          text: "Something small and bright is running from woodpile to woodpile. It is crying, and the tears set light to the grass. It says that it was here first.",
          objectives: [],
          reward: { goods: { wood: 12 }, coins: 150 },
        },
      },
      major: {
        name: "Skarn Woodeater",
        level: 10,
        hp: -15,
        force: 3,
        spells: ["emberRain"],
        encounter: {
          name: "The Fire Line",
          text: "It stands as tall as the pines, and there are fewer pines each minute. Deer pour past you. A wide enough ditch would starve it.",
          objectives: [
            {
              name: "Cut a firebreak",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 8,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Fell and dig", attributes: STRONG },
                { name: "Read the wind", attributes: KEEN },
              ],
            },
          ],
          reward: { goods: { wood: 20 }, coins: 250, gear: "emberKnife" },
        },
      },
      supreme: {
        name: "Skarn, the Second Sun",
        level: 20,
        hp: -30,
        force: 2,
        spells: ["emberRain"],
        encounter: {
          name: "The Night That Did Not Come",
          text: "The sun went down, and it is still light. Skarn sits on a mountain of charcoal, too bright to look at. It has decided that nothing will ever be put out again.",
          objectives: [],
          reward: { goods: { wood: 20, metal: 10 }, technologies: 1, coins: 500 },
        },
      },
    },
  },
  ithmar: {
    text: "He loved one garden, lost it, and cannot bear that there are others.",
    icon: "sandstorm",
    species: "demon",
    terrains: ["desert", "plains"],
    scheme: { name: "The Creeping Waste", size: 8, harm: "spoilHex" },
    dice: [8, 10, 8, 8],
    affinities: { earth: "resistant", fire: "resistant", air: "vulnerable" },
    attacks: [{ name: "Scouring Wind", attributes: KEEN, type: "earth", reach: "ranged" }],
    hinder: WILFUL,
    forms: {
      minor: {
        name: "Ithmar the Dry",
        level: 5,
        hp: -5,
        force: 4,
        spells: [],
        encounter: {
          name: "The Dry Well",
          text: "A stranger sits on the rim of the well, letting sand run from his sleeve. He has been there three days, and the sleeve is not empty. He remarks that it was a pretty valley.",
          objectives: [],
          reward: { goods: { food: 6, stone: 6 }, coins: 150 },
        },
      },
      major: {
        name: "Ithmar Duneherd",
        level: 10,
        hp: -10,
        force: 2,
        spells: ["upheaval"],
        encounter: {
          name: "The Driven Dunes",
          text: "He walks behind the dunes with a crook, and they go where he points. A village lies in their way. Its people are on the roofs.",
          objectives: [],
          reward: { goods: { stone: 12 }, units: { tribesman: 2 }, coins: 250 },
        },
      },
      supreme: {
        name: "Ithmar, the Last Horizon",
        level: 20,
        hp: -20,
        force: 0,
        spells: ["upheaval", "snare"],
        encounter: {
          name: "The Garden of Sand",
          text: "He has made his garden again, every leaf of it, out of sand. It needs only the rest of the world for soil. Under the middle of it lies one living seed.",
          objectives: [
            {
              name: "Wake the seed",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 10,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Dig it free", attributes: STRONG },
                { name: "Sing it awake", attributes: WILFUL },
              ],
            },
          ],
          reward: { goods: { gold: 10 }, technologies: 1, power: 2, coins: 500 },
        },
      },
    },
  },
  nulla: {
    text: "A prayer that no god answered, which has grown up and has questions.",
    icon: "spectre",
    species: "monster",
    terrains: ["tundra", "mountains", "ocean"],
    scheme: { name: "The Great Silence", size: 6, harm: "sapPower" },
    dice: [8, 8, 8, 10],
    affinities: { dark: "resistant", light: "vulnerable" },
    attacks: [{ name: "Hush", attributes: WILFUL, type: "dark", reach: "ranged", status: "shaken" }],
    hinder: STUBBORN,
    forms: {
      minor: {
        name: "Nulla the Unheard",
        level: 5,
        hp: -5,
        force: 4,
        spells: [],
        encounter: {
          name: "The Mute Shrine",
          text: "Prayers said at this shrine fall to the ground like dead moths. A thin grey child is gathering them up. She asks whether you belong to anyone.",
          objectives: [
            {
              name: "Hear her out",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 6,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Listen", attributes: WILFUL },
                { name: "Stand your ground", attributes: STUBBORN },
              ],
            },
          ],
          reward: { goods: { stone: 8 }, power: 1, coins: 150 },
        },
      },
      major: {
        name: "Nulla Prayereater",
        level: 10,
        hp: -10,
        force: 4,
        spells: ["unravel"],
        encounter: {
          name: "The Choir of None",
          text: "She has a congregation now, all with their mouths open and no sound coming. Your god's name is hard to remember here. She would like it to be harder.",
          objectives: [],
          reward: { goods: { stone: 8 }, units: { tribesman: 1 }, power: 2, coins: 250 },
        },
      },
      supreme: {
        name: "Nulla, the Empty Heaven",
        level: 20,
        hp: -30,
        force: 0,
        spells: ["unravel", "nightfall"],
        encounter: {
          name: "The Starless Place",
          text: "There is a hole in the sky, and it has her face. She has eaten enough prayers to be a god herself. She intends to answer none.",
          objectives: [],
          reward: { goods: { gold: 8 }, power: 5, coins: 500 },
        },
      },
    },
  },
  dolmen: {
    text: "It was made to build a wall round a town, and nobody lived to tell it that the wall was long enough.",
    icon: "moai",
    species: "construct",
    terrains: ["hills", "mountains"],
    scheme: { name: "The Endless Wall", size: 6, harm: "takeStone" },
    dice: [8, 6, 10, 8],
    affinities: { bolt: "vulnerable" },
    attacks: [
      { name: "Mallet", attributes: BALANCED },
      { name: "Plumb Line", attributes: BALANCED, reach: "ranged", status: "slow" },
    ],
    hinder: LEARNED,
    forms: {
      minor: {
        name: "Dolmen the Mason",
        level: 5,
        hp: -12,
        force: 3,
        spells: [],
        encounter: {
          name: "The Borrowed Hearthstone",
          text: "A wall has come over the hill in the night, dead straight. At the end of it a stone man is fitting somebody's hearth into the top course, still warm. He asks you to lift your feet.",
          objectives: [
            {
              name: "Show it the wall is done",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 6,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Read its orders", attributes: LEARNED },
                { name: "Set a gatepost", attributes: STRONG },
              ],
            },
          ],
          reward: { goods: { stone: 12 }, coins: 150 },
        },
      },
      major: {
        name: "Dolmen Townbreaker",
        level: 10,
        hp: -20,
        force: 3,
        spells: ["upheaval"],
        encounter: {
          name: "The Tidy Ruin",
          text: "There was a town here. It has been sorted by size and stacked. The people sit in a row beside it, and he is measuring them.",
          objectives: [],
          reward: { goods: { stone: 20, metal: 4 }, units: { tribesman: 1 }, coins: 250 },
        },
      },
      supreme: {
        name: "Dolmen, the World's Lid",
        level: 20,
        hp: -35,
        force: 1,
        spells: ["upheaval"],
        encounter: {
          name: "The Last Course",
          text: "The wall has met its own beginning, and he has started on the roof. It is already dusk at noon. Everyone inside, he says, will be perfectly safe.",
          objectives: [],
          reward: { goods: { stone: 30, metal: 8 }, technologies: 1, coins: 500 },
        },
      },
    },
  },
  hethra: {
    text: "The first dog was her cub. She has come to take it home, and to see what it left her for.",
    icon: "direwolf",
    species: "beast",
    terrains: ["forest", "tundra"],
    scheme: { name: "The Lean Moon", size: 8, harm: "blightFood" },
    dice: [10, 8, 8, 6],
    affinities: { ice: "resistant", fire: "vulnerable" },
    attacks: [
      { name: "Old Teeth", attributes: BALANCED },
      { name: "Hamstring", attributes: KEEN, status: "weak" },
    ],
    hinder: KEEN,
    forms: {
      minor: {
        name: "Hethra Greymuzzle",
        level: 5,
        hp: -10,
        force: 3,
        spells: [],
        encounter: {
          name: "Eyes Beyond the Fire",
          text: "An old she-wolf sits just where the firelight stops. She has emptied the drying racks and eaten nothing. Every dog in the camp is looking at the ground.",
          objectives: [],
          reward: { goods: { food: 10, dogs: 1 }, coins: 150 },
        },
      },
      major: {
        name: "Hethra, Mother of Packs",
        level: 10,
        hp: -15,
        force: 4,
        spells: ["bloodHowl"],
        encounter: {
          name: "The Calling In",
          text: "She howls once, and collars snap in three valleys. The hounds stand behind her in their hundreds, ashamed and happy. Some of them still know their names.",
          objectives: [
            {
              name: "Call the dogs home",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 8,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Call them by name", attributes: WILFUL },
                { name: "Walk in among them", attributes: STUBBORN },
              ],
            },
          ],
          reward: { goods: { food: 16, dogs: 3 }, coins: 250, gear: "hawkFeather" },
        },
      },
      supreme: {
        name: "Hethra Mooneater",
        level: 20,
        hp: -30,
        force: 0,
        spells: ["hailstorm"],
        encounter: {
          name: "The Oldest Winter",
          text: "She has swallowed the moon, and it shines out between her ribs. The snow is as deep as it was before anyone had fire. She says that you may all come home now, too.",
          objectives: [],
          reward: { goods: { food: 24, dogs: 4, gold: 8 }, power: 2, coins: 500 },
        },
      },
    },
  },
  somna: {
    text: "She grew on a battlefield, saw what people do when they are awake, and means to spare them it.",
    icon: "lotus-flower",
    species: "plant",
    terrains: ["river", "forest", "plains"],
    scheme: { name: "The Long Afternoon", size: 8, harm: "sapPower" },
    dice: [8, 10, 8, 8],
    affinities: { poison: "resistant", ice: "vulnerable" },
    attacks: [{ name: "Drowsy Pollen", attributes: WILFUL, type: "poison", reach: "ranged", status: "slow" }],
    hinder: STRONG,
    forms: {
      minor: {
        name: "Somna the Poppy",
        level: 5,
        hp: -8,
        force: 3,
        spells: [],
        encounter: {
          name: "The Unfinished Furrow",
          text: "The reapers lay down at noon, four days ago, and are smiling. One red flower stands among them, as tall as a girl. She puts a leaf to her lips.",
          objectives: [],
          reward: { goods: { food: 6 }, units: { tribesman: 1 }, coins: 150 },
        },
      },
      major: {
        name: "Somna Lullaby",
        level: 10,
        hp: -12,
        force: 4,
        spells: ["snare"],
        encounter: {
          name: "The Quiet Market",
          text: "Bindweed has tucked in a whole market, buyers and sellers and geese. Nobody here has quarrelled for a year, or prayed. She asks whether you can say as much.",
          objectives: [],
          reward: { goods: { food: 10, gold: 6 }, power: 1, coins: 250, gear: "amberHeart" },
        },
      },
      supreme: {
        name: "Somna, the World's Pillow",
        level: 20,
        hp: -22,
        force: 1,
        spells: ["venomSpit"],
        encounter: {
          name: "The Bed of Nations",
          text: "Red petals cover the land to the edge of sight, and rise and fall as it breathes. She has made up a place for your god. Somewhere under the flowers is the old war's bell.",
          objectives: [
            {
              name: "Ring the bell",
              text: "Fill the clock to end the fight.",
              owner: "heroes",
              size: 10,
              difficulty: 10,
              tick: 0,
              payoff: "victory",
              approaches: [
                { name: "Tear it free", attributes: STRONG },
                { name: "Keep each other awake", attributes: STUBBORN },
              ],
            },
          ],
          reward: { goods: { gold: 10 }, units: { tribesman: 3 }, power: 3, coins: 500 },
        },
      },
    },
  },
} satisfies Record<string, Villain>;

export type VillainId = keyof typeof TABLE;

export const VILLAINS: Record<VillainId, Villain> = TABLE;
