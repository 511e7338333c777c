import type { EpisodeKind } from "../../../shared/model/fable.ts";
import type { Outcome } from "../../../shared/model/game.ts";

/** The chronicle's sentences. `voice.ts` says what stands for each word in braces. */

export const PHRASES: Record<EpisodeKind, readonly string[]> = {
  age: [
    "{folk} woke one morning in the {name}, and found that the work still wanted doing.",
    "The old people of {town} complained that nothing was as it had been. They were right: it was the {name}.",
    "{folk} came in their turn to the {name}.",
    "The {name} dawned on {folk}, who thought that they had invented it.",
    "Travellers said that {folk} had put off their old ways, and lived now in the {name}.",
    "{god} led a people over the threshold of the {name}.",
  ],
  wonder: [
    "{folk} finished the {name}, and even their enemies came to look.",
    "The last stone of the {name} was set, to the glory of {god}.",
  ],
  nearVictory: [
    "It began to be said, even at other gods' altars, that the world might soon belong to {god}.",
    "So high did {god} now stand that the other gods lay awake.",
    "A little more, and {god} would be past catching. Everyone could count that far.",
  ],
  finalTurns: [
    "Then {god} reached the height that all had been climbing to, and the days of the tale were numbered.",
    "{god} laid a hand on the crown of the world. Whoever meant to dispute it had little time left.",
  ],
  truce: [
    "{god} and {otherGod} swore a truce, and for a while the spears were used for drying fish.",
    "There was peace between {god} and {otherGod}, sworn with one hand and watched with both eyes.",
    "Heralds went between {god} and {otherGod}, and came home with a truce.",
    "{god} and {otherGod} agreed that they had better things to do than fight.",
  ],
  leave: [
    "{folk} opened their gates to {others}.",
    "By the word of {god}, a bed and a bowl were kept for any who served {otherGod}.",
    "{god} gave {others} leave to come and go as guests.",
  ],
  betrayal: [
    "{god} broke faith with {otherGod}, and it was heard of at every fire in the world.",
    "Then {god} turned on {otherGod}, who had trusted. It has not been forgotten.",
    "What {god} had been to {otherGod} did not outlast the first good chance.",
  ],
  out: [
    "The last fire of {folk} went out, and nobody was left to speak that name.",
    "Here {god} passes out of the tale. Grass grows where the prayers were said.",
  ],
  raidWon: [
    "{folk} fell upon {others}, and had the better of them.",
    "{folk} came down on {others} before dawn, and by noon it was over.",
    "{others} saw the dust too late. The day went to {god}.",
    "{god} sent spears against {others}, and the spears came home singing.",
    "{folk} went raiding, and {others} paid for it.",
  ],
  raidLost: [
    "{folk} marched against {others}, and were sent home faster than they came.",
    "{others} stood their ground, and the raiders of {god} broke on it.",
    "{folk} tried the strength of {others}. Their own songs leave this out.",
  ],
  trade: [
    "{folk} traded with {others}, and each side went home pitying the other.",
    "Goods passed between {folk} and {others}, with much biting of samples.",
    "{folk} found that {others} had too much of just what they lacked.",
  ],
  gift: [
    "{god} sent gifts to {otherGod}, and asked for nothing aloud.",
    "Laden bearers went from {folk} to {others}, and came back light.",
  ],
  founded: [
    "Where {folk} had only meant to rest, the children of {name} were born.",
    "{god} pointed, or so the elders said, and {name} was built on the spot.",
    "{folk} drove the first posts of {name}.",
    "{folk} found a place that they did not want to leave, and called it {name}.",
    "Smoke rose for the first time from the roofs of {name}, where {god} had the seat by the hearth.",
    "{folk} set down their bundles and built {name}.",
    "A ring of huts was raised to {god}. Its name was {name}, and it thought itself very large.",
  ],
  town: [
    "{name} outgrew its fences, and was called a town.",
    "There were now people in {name} who did not know each other's grandmothers. It had become a town.",
    "The paths of {name} hardened into the streets of a town.",
  ],
  city: [
    "{name} became a city, and the lamps of {god} were seen a day's walk off.",
    "Strangers began to lose their way in {name}, which is how one knows a city.",
    "{name} was a city now, and spoke of everywhere else as the country.",
  ],
  built: [
    "{folk} built {things}.",
    "{folk} bent their backs, and had {things} to show for it.",
    "The builders of {town} finished {things}.",
    "{folk} added {things} to what they had.",
  ],
  discovered: [
    "{folk} puzzled over {name} for a whole winter, and had it by spring.",
    "Somebody in {town} who should have been working hit upon {name}.",
    "{folk} worked out {name} for themselves.",
    "The secret of {name} came to {folk} as well.",
    "{folk} mastered {name}, after some accidents.",
  ],
  invented: [
    "After much hammering behind a shut door, {folk} had the {name}.",
    "{folk} made the {name}, and it worked at the second try.",
  ],
  tamed: ["{folk} got {name} of their own.", "{folk} went out with ropes and patience, and came back with {name}."],
  met: [
    "{folk} came upon footprints that were not their own, and so met {others}.",
    "{folk} saw strange smoke, and learned that {others} prayed to somebody else.",
    "{folk} met {others}. Each thought that the other talked oddly.",
    "Across a stretch of open ground, {folk} and {others} had their first long look at each other.",
  ],
  miracle: [
    "{god} stooped to the world and worked the miracle of {name}.",
    "Those who saw {god} work {name} were asked about it for the rest of their lives.",
    "{god} lost patience with the ordinary course of things, and worked {name}.",
    "{folk} prayed, not expecting much, and were given the miracle of {name}.",
  ],
  ritual: [
    "There was drumming in {town} for the rite of {name}, and not for nothing.",
    "The rite of {name} was sung for {god}, and the world listened.",
    "{folk} kept the rite of {name} until dawn, and it was answered.",
  ],
  starved: [
    "The baskets were empty, and hunger took {dead} of {folk}.",
    "{folk} boiled their own sandals, and still they buried {dead}.",
    "It was a lean year. {god} heard {dead} fewer at prayer by the end of it.",
    "Famine sat down among {folk}, and left with {dead}.",
  ],
  froze: [
    "The woodpile gave out before the winter did, and {dead} of {folk} did not wake.",
    "Frost came in under the door, and took {dead} from {god}.",
    "{folk} burned all that would burn. For {dead} of them it was not enough.",
  ],
  drowned: [
    "{folk} crossed a river, and the river kept {dead}.",
    "The ford was deeper than it looked, and {dead} of {folk} never reached the bank.",
  ],
  restarted: [
    "All of {folk} were dead. But a few strangers found the cold hearth, and the name of {god} scratched beside it, and blew on the ashes.",
    "For one night {god} had nobody at all. In the morning a few wanderers knelt, and the tale went on.",
  ],
  mammoth: [
    "{folk} brought down a mammoth, and ate until they were tired of it.",
    "A mammoth fell to {folk}. It has grown with every telling.",
    "The hunters of {god} killed a mammoth, and then had to think how to get it home.",
  ],
  find: [
    "A child of {folk} strayed, and was found sitting at {place}, very pleased.",
    "{folk} came upon {place}, and took it for a kindness of their god.",
    "Wanderers brought {folk} word of {place}, and it was true.",
    "{folk} found {place} while they were looking for something else.",
  ],
  lairWon: [
    "Something had long been master of {place}. {folk} went and explained that it was not.",
    "{folk} went into {place} with torches, and what lived there lives there no more.",
    "{folk} cleared {place}, and mothers had to find something else to frighten children with.",
    "At {place} the spears of {god} had the last word.",
  ],
  lairLost: [
    "{folk} tried {place}, and learned why others had not.",
    "{folk} went boldly to {place}, and the way back was quieter.",
  ],
  siegeHeld: [
    "Foes came out of {place} against {folk}, and were thrown back.",
    "{folk} stood shoulder to shoulder against all that {place} could send, and held.",
  ],
  siegeLost: [
    "Foes came out of {place}, and {folk} could not hold them.",
    "{folk} were overrun from {place}, and hid until it was quiet.",
  ],
  perilWon: [
    "It was {hero} who dared {name}, when the others had remembered errands.",
    "The tellers give a whole evening to {name}. The short of it is that {hero} won.",
    "{hero} went out against the peril called {name}, and came back with a story.",
    "The song of {name} dates from this year, and nobody comes better out of it than {hero}.",
    "{hero} fought for {god} in the affair of {name}, and won.",
    "Ask {folk} about {name}, and they will show you just how {hero} stood.",
    "{hero} put an end to the trouble that was known as {name}.",
  ],
  perilLost: [
    "{hero} went out against the peril called {name}, and it was too much.",
    "{folk} do not care to speak of {name}, where {hero} was beaten.",
    "In the affair of {name} the luck of {god} ran out, and {hero} with it.",
  ],
  ordealWon: [
    "{folk} came well out of the business of {name}, and {god} took the credit.",
    "Children in {town} still play at {name}, and quarrel over who must lose.",
    "The saying about {name} comes from this year, when {folk} got the better of it.",
    "{folk} were put to the test that is remembered as {name}, and passed it.",
    "The tale of {name} is still told among {folk}, because they win in it.",
    "Wit and nerve brought {folk} through the matter of {name}.",
  ],
  ordealLost: [
    "{god} had no luck with {name}, and the tellers hurry past it.",
    "{folk} were put to the test that is remembered as {name}, and were found wanting.",
    "The matter of {name} went badly for {folk}, who have since thought of what they should have done.",
  ],
  sacrifice: [
    "{hero} chose not to come home, so that others could. {god} keeps the name.",
    "There {hero} gave up the last thing that anyone has to give, and {folk} cut their hair.",
  ],
  heir: [
    "A new hero rose among {folk}, and the name was {hero}.",
    "{hero} took up the fallen gear, and found that it nearly fitted.",
  ],
  villain: [
    "The dogs of {folk} would not settle that year, for {villain} had come into the land.",
    "A shadow fell near {town}, and the shadow had a name: {villain}.",
    "{villain} took up a dwelling within reach of {folk}, and wished them no good.",
  ],
  villainBack: [
    "An old enemy of {god} came back, known now as {villain}.",
    "{folk} had hoped that it was over. Then came {villain}.",
  ],
  scheme: [
    "{villain} was left alone too long, and {folk} paid for it.",
    "A plot of {villain} ripened, and its fruit fell on {town}.",
    "While {folk} were busy with other things, {villain} was busy with them.",
  ],
  villainFled: [
    "{hero} stood face to face with {villain}, who fled, promising to return.",
    "{hero} had {villain} at bay, and was left holding a scrap of shadow.",
    "{villain} gave way before {hero}, and went off to nurse the grudge.",
  ],
  villainSlain: [
    "{hero} made an end of {villain}, and this time it was the end.",
    "So fell {villain}, by the hand of {hero}. In {town} they slept with the doors open.",
  ],
};

/** Follows a fight in which people died. */
export const TOLLS = [
  "It cost {lives}.",
  "The price was {lives}.",
  "The band came home fewer by {dead}.",
  "It left {graves} behind it.",
];

export const LEADS = [
  "No god now stood higher than {god}.",
  "In those days it was {god} whom the others measured themselves against.",
  "Renown, which is fickle, had gone over to {god}.",
  "Whoever counted such things now put {god} first.",
];

/** Opens a passage after some turns with nothing to tell. */
export const LULLS = [
  "Of the next years the tellers remember little but the weather.",
  "The seasons turned, and children grew.",
  "Some years went by that nobody has made a song of.",
  "Here the tale takes a long stride.",
];

export const OPENINGS = [
  "Before there were roads, or any word for them, a few {race} sat round a fire and gave a name to what they hoped was listening. The name was {god}, and they were the {banner} folk.",
  "The world was wide and nobody had measured it. In one corner lived the {banner} folk, a handful of {race} who owned a fire and a god. The god was {god}.",
  "This is how it is told. First there was the land, then hunger, and then some {race} called the {banner} folk, who looked up for help and found {god}.",
];

export const RIVALS = [
  "Other fires burned beyond the hills, and other names were spoken at them: {things}.",
  "They believed themselves alone, but the sky had also to hold {things}.",
];

export const CLOSINGS: Record<Outcome["reason"], string> = {
  xp: "So, after {span}, the world came to {god}. The other gods are remembered too, but chiefly in the names of hills.",
  turnLimit:
    "After {span} the tellers ran out of night. No god had won the whole world, but none had come further than {god}.",
  lastStanding: "After {span} there was one name left to pray to, and it was {god}.",
  abandoned: "There, after {span}, this telling breaks off. The world went on without it, and went on under {god}.",
};

export const FAREWELL = "That is the fable, and whoever tells it differently was not there.";

/** One for each age. */
export const CHAPTERS = ["Of Flint and Firelight", "Of Bronze and Barley", "Of Marble and Laurel"];
export const LAST_CHAPTER = "Of the Last Days";

export const NAMELESS = { hero: "the {warband}", town: "the camp of {god}" };
export const PEOPLES = ["the {race} of {god}", "{god}'s people"];
export const OWN_PEOPLE = "the {banner} folk";

export const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
