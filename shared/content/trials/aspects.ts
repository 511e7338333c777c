import type { Aspect, Tag, Trigger } from "../../vocabulary/trials.ts";

const bond = (name: string, tags: Tag[], text: string): Aspect => ({ name, category: "bond", tags, text });
const expertise = (name: string, tag: Tag, text: string): Aspect => ({
  name,
  category: "expertise",
  tags: [tag],
  text,
});
const trigger = (name: string, kind: Trigger["kind"], tag: Tag, against: Tag, text: string): Aspect => ({
  name,
  category: "trigger",
  tags: [tag],
  trigger: { kind, against },
  text,
});

const TABLE = {
  thePeople: bond("The People", ["kin"], "Every name, and whose child they are."),
  homeFire: bond("The Home Fire", ["hearth"], "Somewhere, a place is being kept."),
  oldGhosts: bond("Old Ghosts", ["spirits"], "The dead are company, of a sort."),
  thePack: bond("The Pack", ["beasts"], "Four-footed family."),
  weaponcraft: expertise("Weaponcraft", "arms", "Where to stand, and what to do about it."),
  beastLore: expertise("Beast Lore", "beasts", "What an ear laid back means."),
  heavyWork: expertise("Heavy Work", "brawn", "Lift with the legs."),
  handicraft: expertise("Handicraft", "craft", "Knots, joints and levers."),
  trickery: expertise("Trickery", "guile", "Look over there."),
  herbcraft: expertise("Herbcraft", "healing", "Which leaf, and how little of it."),
  oldTales: expertise("Old Tales", "lore", "This has all happened before."),
  singing: expertise("Singing", "song", "A tune gets in where words cannot."),
  fairSpeech: expertise("Fair Speech", "speech", "The right word, a moment early."),
  spiritWays: expertise("Spirit Ways", "spirits", "Good manners for the other world."),
  watercraft: expertise("Watercraft", "water", "Currents, tides and staying on top of them."),
  woodcraft: expertise("Trailcraft", "wilds", "Weather, tracks and where to sleep."),
  merciful: trigger("Harm No One", "ideal", "mercy", "cruelty", "There is always a kinder way."),
  honest: trigger("Plain Dealing", "ideal", "truth", "guile", "A lie is a debt."),
  dutiful: trigger("Sworn to Serve", "obligation", "duty", "greed", "Others eat first."),
  proud: trigger("A Name to Make", "fixation", "glory", "caution", "Nobody sings about the careful."),
  grasping: trigger("Never Poor Again", "fixation", "greed", "mercy", "Kindness does not keep."),
  wary: trigger("Look Twice", "instinct", "caution", "glory", "Heroes are people who did not check."),
  ruthless: trigger("Strike First", "instinct", "cruelty", "mercy", "A spared foe is a foe."),
  drowned: trigger("Nearly Drowned", "trauma", "caution", "water", "It was very green, and very quiet."),
  haunted: trigger("Haunted", "trauma", "caution", "spirits", "One of them knows my name."),
} satisfies Record<string, Aspect>;

export type AspectId = keyof typeof TABLE;
export const ASPECTS: Record<AspectId, Aspect> = TABLE;

export const STARTING_POINTS = 12;
