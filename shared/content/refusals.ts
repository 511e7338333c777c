import { entriesOf } from "../kernel/counts.ts";
import type { Wares } from "../vocabulary/goods.ts";

const listed = (wares: Wares): string =>
  entriesOf(wares)
    .map(([ware, amount]) => `${amount} more ${ware}`)
    .join(" and ");

/** Why a command is not allowed. Buttons, tooltips and the server all show these words. */
export const REFUSALS = {
  gameOver: () => "The game is over.",
  gameNotOver: () => "The game has not ended.",
  out: () => "Your people are gone from the world.",
  turnEnded: () => "You have ended this turn.",
  questionOpen: () => "Answer the open question first.",
  phaseOver: (phase: string) => `The ${phase} phase is over for this turn.`,
  phaseNotBegun: () => "Roll the work first.",
  noQuestion: () => "Nothing is being asked.",
  notAnAnswer: (answers: string[]) => `The answer must be one of: ${answers.join(", ")}.`,
  nothingToUndo: () => "Nothing to undo: a roll, a discovery or a word to a rival seals what came before.",

  cannotAfford: (missing: Wares) => `Needs ${listed(missing)}.`,
  noPower: (needed: number) => `Needs ${needed} Power.`,
  needs: (what: string) => `Needs ${what}.`,
  noSuch: (what: string) => `There is no such ${what}.`,
  notEnoughPeople: () => "Those people are not there.",

  populationFull: () => "No room for more people. Raise your life first.",
  lifeAlreadyRaised: () => "Life can be raised once a turn.",
  noRecipe: () => "That unit cannot be made that way.",
  notHome: () => "That can only be done at home.",
  lastPerson: () => "You cannot send away the last of your people, or the keeper of your camp.",
  marketClosed: () => "The traders leave once you begin hiring or building.",
  marketsUsed: () => "Each market makes one trade a turn.",
  sameGood: () => "Choose something other than what you pay with.",
  armyResting: (turn: number) => `The Stone Army sleeps until turn ${turn}.`,

  notYourLand: () => "That hex is not part of your settlement.",
  noSlot: () => "No free plot. Expand the settlement first.",
  wrongGround: (ground: string) => `Must stand ${ground}.`,
  alreadyThere: () => "That is already built or being built.",
  tooClose: (hexes: number) => `Must be ${hexes} or more hexes from any other settlement.`,
  outOfReach: () => "A party must stand on or beside it.",
  hexTaken: () => "That hex is taken.",
  notBordering: () => "Must border the settlement.",
  noWonderLeft: () => "No wonder is left for you to build.",

  mustLeaveSome: () => "Someone must go, and someone must stay.",
  afloat: () => "Not while the party is on the water.",
  notTogether: () => "The parties must stand on the same hex.",
  noRoute: () => "There is no known way there.",
  noMarch: () => "This party has nowhere to go.",
  cannotGoFurther: () => "This party can go no further this turn.",
  overloaded: (load: number) => `Without a market, this party carries only food, wood and stone: ${load} in all.`,
  alreadyMet: () => "Your people have lived through this once, and it will not come to them again.",
  alreadyTried: () => "Your people have faced that once this turn.",
  raiding: () => "This party is set to raid. Call the raid off first.",
  targetSafe: (turn: number) => `They were beaten lately, and are safe until turn ${turn}.`,

  truce: (turn: number) => `Your truce with them holds through turn ${turn}.`,
  noContact: () => "For goods to pass, your peoples must have stood side by side as the turn opened.",
  emptyOffer: () => "An offer must give or ask for something.",
  tooManyOffers: (most: number) => `You may have ${most} offers open at once.`,
  dealStruck: () => "They have accepted, so the deal is struck.",
  speakInChat: () => "Say it in the chat.",
  alreadySpoken: () => "You have spoken to them this turn.",
  alreadyAnswered: () => "You have answered that offer.",

  cannotDoTask: (task: string) => `${task} is not possible there.`,
  wrongWorker: (worker: string, task: string) => `${task} is not work for a ${worker}.`,
  taskFull: (task: string) => `${task} has no room for that many.`,

  /** The hero's and the conflict's rules word their own reasons. */
  because: (reason: string) => reason,
  noHero: () => "Your people have no hero just now.",
  heroIsThere: () => "The hero is already travelling that way.",
  needsPeople: () => "A lair is fought by a party, not by the hero alone.",
  noShop: () => "The hero trades only at home, or after pitching a tent.",
  noBondYet: () => "A Bond grows once for each rest that follows a conflict.",
  oneProject: () => "The hero works on one project at a time.",
  oneRitual: () => "The hero can attempt one ritual a turn.",
  noMiracles: () => "These rules have no miracles.",
  riteResting: (turn: number) => `It cannot be worked again until turn ${turn}.`,
  tooFar: (hexes: number) => `It reaches only ${hexes} hexes.`,

  rallying: () => "This party has rallied. Call the rally off first.",
  oneRally: () => "A god is in one rally or joint conflict at a time.",
  held: () => "This party is held by a joint conflict, until the close of the turn in which that ends.",
  heroHeld: () => "The hero is held by a joint conflict, until the close of the turn in which that ends.",
  ralliedThere: () => "You have rallied there. Call the rally off to go in alone.",
  underWay: () => "A joint conflict is under way there. Rally to join it.",
  alreadyWon: () => "That is won already.",
  notYourChoice: () => "The conflict waits for somebody else.",

  noGm: () => "This game has no GM.",
  tooManyPleas: (most: number) => `The GM has ${most} of your requests to answer already.`,
  alreadyRolled: () => "Those dice have been rolled.",
  notRolled: () => "Roll the dice first.",
  heroless: (gods: string) => `Only a hero rolls attributes, and there is none just now for ${gods}.`,
  tooManyCalls: (gods: string) => `Too many rolls are open for ${gods}. Wait, or roll for them.`,
  emptyGift: () => "Choose something to give or take.",
  engaged: (gods: string) => `The people of ${gods} are engaged there. Wait until that is over.`,
  findsCannotHunt: () => "A find cannot hunt anyone.",
  tooManyPlaced: (most: number) => `You may have ${most} encounters in the world at once.`,
  placedTooLarge: () => "The encounters in this world are too large together. Remove one, or shorten its NPCs' notes.",
  twoTerrains: () => "A hex is listed under two terrains.",
  wouldDrown: (what: string) => `That would put ${what} under water.`,
  wouldBeach: (what: string) => `That would change the water under ${what}.`,
  wouldStrand: (gods: string) => `That would leave people of ${gods} cut off by the sea.`,

  starsWasted: () => "That would change nothing.",
  alreadyResearched: () => "Your people have done their research this turn.",
  nothingToLearn: () => "There is nothing left to learn.",
} as const;

export type RefusalCode = keyof typeof REFUSALS;
