import { best } from "../../kernel/counts.ts";
import type { Side } from "../../vocabulary/fabula/basics.ts";
import type { Lore, Participant } from "../../vocabulary/fabula/participants.ts";
import type { Ruling } from "../../vocabulary/fabula/ruling.ts";
import { checkChoice } from "./choices.ts";
import { opportunitiesOf } from "./common-moves.ts";
import { perform, undertake } from "./deeds.ts";
import { enlist } from "./enlist.ts";
import { ascend, escapeFrom, fall, finishIfBeaten, leave, sacrifice, surrender } from "./falls.ts";
import { gainFabula } from "./harm.ts";
import { groupInitiative, rollPlace } from "./initiative.ts";
import { learn, pooledLore, STUDY_TIERS } from "./knowledge.ts";
import { queueOpeningStrike } from "./landing.ts";
import { fightersOf, NO_PATRON } from "./patrons.ts";
import { answerRoll } from "./rolls.ts";
import type { ConflictChoice } from "./schema.ts";
import { combatantIn, perkOf, standing } from "./stats.ts";
import { beginRound, nextTurn, takeTurn, yetToPost } from "./turns.ts";
import type { Combatant, Conflict, ConflictDice, ConflictSetup } from "./types.ts";
import { conflictView } from "./view.ts";

/** Rolls initiative and stops at the first prompt, which may be the foes'. */
export function startConflict(setup: ConflictSetup, dice: ConflictDice): Conflict {
  const { scene, settings } = setup;
  const conflict: Conflict = {
    scene,
    settings,
    combatants: [...setup.heroes.map((one) => enlist(one, "heroes")), ...setup.foes.map((one) => enlist(one, "foes"))],
    clocks: scene.objectives.map(() => 0),
    round: 0,
    first: "heroes",
    next: "heroes",
    acting: null,
    superiority: 0,
    power: [...setup.power],
    lore: loreOfFoes(setup.foes, setup.lore),
    agenda: [],
    owed: [],
    rolls: 0,
    prompt: null,
    ending: null,
    log: [],
  };
  meet(conflict, standing(conflict, "heroes"));
  if (settings.tactical) {
    for (const combatant of conflict.combatants) rollPlace(conflict, combatant, dice);
    conflict.first = best(conflict.combatants, ({ nextPlace }) => nextPlace)?.side ?? "heroes";
  } else {
    for (const combatant of conflict.combatants) combatant.far = false;
    conflict.first = groupInitiative(conflict, dice);
  }
  conflict.log.push({ kind: "initiative", first: conflict.first });
  const ambusher = settings.surprise ? scene.ambusher : null;
  beginRound(conflict, ambusher ? 0 : 1, ambusher);
  for (const combatant of conflict.combatants) if (combatant.turnsLeft > 0) queueOpeningStrike(conflict, combatant);
  proceed(conflict, dice);
  return conflict;
}

function loreOfFoes(foes: readonly Participant[], lore: Lore): Lore {
  const kept: Lore = {};
  for (const kind of foes.flatMap(({ kind, ascension }) => (ascension ? [kind, ascension.kind] : [kind]))) {
    const known = lore[kind];
    if (known)
      kept[kind] = { ...known, tested: [...known.tested], shrugged: [...known.shrugged], moves: [...known.moves] };
  }
  return kept;
}

function meet(conflict: Conflict, heroes: readonly Combatant[], foes = standing(conflict, "foes")): void {
  for (const hero of heroes) {
    const tiers = perkOf(hero, "foreknowledge");
    for (const foe of foes) {
      if (foe.role === "villain") gainFabula(conflict, hero, 1);
      if (tiers > 0) learn(conflict, foe, Object.values(STUDY_TIERS)[tiers - 1] ?? STUDY_TIERS.moves);
    }
  }
}

/** They have no turn in this round, and so are not shown among those yet to act. */
const latecomer = (one: Participant, side: Side): Combatant => ({ ...enlist(one, side), acted: true });

/** Brings more heroes in, with what they know. They act from the next round. */
export function reinforce(conflict: Conflict, heroes: readonly Participant[], lore: Lore, dice: ConflictDice): void {
  const newcomers = heroes.map((one) => latecomer(one, "heroes"));
  const foes = conflict.combatants.filter(({ side }) => side === "foes");
  const veterans = conflict.combatants.filter(
    ({ side, id }) => side === "heroes" && !newcomers.some((one) => one.id === id),
  );
  // A patron who fled and has come back starts afresh. The log may still name those who have not come with them.
  for (const veteran of veterans)
    if (newcomers.some(({ patron }) => patron === veteran.patron)) veteran.patron = NO_PATRON;
  conflict.combatants = [...veterans, ...newcomers, ...foes];
  conflict.lore = pooledLore([conflict.lore, loreOfFoes(foes, lore)]);
  for (const { id } of newcomers) conflict.log.push({ kind: "feat", who: id, feat: "joins" });
  meet(conflict, newcomers);
  if (conflict.settings.tactical) for (const newcomer of newcomers) rollPlace(conflict, newcomer, dice);
}

/** Brings more foes in, of whom the heroes may know something already. They act from the next round. */
export function reinforceFoes(conflict: Conflict, foes: readonly Participant[], lore: Lore, dice: ConflictDice): void {
  const { tactical } = conflict.settings;
  const newcomers = foes.map((one) => latecomer({ ...one, far: one.far && tactical }, "foes"));
  conflict.combatants.push(...newcomers);
  conflict.lore = { ...loreOfFoes(foes, lore), ...conflict.lore };
  for (const { id } of newcomers) conflict.log.push({ kind: "feat", who: id, feat: "joins" });
  meet(conflict, standing(conflict, "heroes"), newcomers);
  if (tactical) for (const newcomer of newcomers) rollPlace(conflict, newcomer, dice);
}

/** Asks afresh after a change from outside. A roll that is open stays so, unless somebody has fallen: then it stands. */
export function resumeConflict(conflict: Conflict, dice: ConflictDice): void {
  const { prompt } = conflict;
  if (prompt?.kind === "roll") {
    if (conflict.combatants.some(isFalling)) applyChoice(conflict, { kind: "accept" }, dice);
    return;
  }
  if (prompt?.kind === "opportunity") conflict.owed.unshift(prompt.actor);
  conflict.prompt = null;
  proceed(conflict, dice);
}

/** Takes one patron's fighters out as if they had fled, with whatever was being asked of them. */
export function withdrawPatron(conflict: Conflict, patron: number, dice: ConflictDice): void {
  const leaving = fightersOf(conflict, patron).filter(({ out }) => out === null);
  const { prompt } = conflict;
  if (!prompt || leaving.length === 0) return;
  for (const fighter of leaving) leave(conflict, fighter, "fled");
  if (prompt.kind === "turn" || leaving.some(({ id }) => id === prompt.actor)) conflict.prompt = null;
  proceed(conflict, dice);
}

/** Plays one side's choice. An illegal one changes nothing. */
export function chooseInConflict(
  conflict: Conflict,
  side: Side,
  choice: ConflictChoice,
  dice: ConflictDice,
): Ruling<ConflictChoice> {
  const ruling = checkChoice(conflictView(conflict, side), choice);
  if (ruling.ok) applyChoice(conflict, choice, dice);
  return ruling;
}

/** Plays a choice that is known to be legal, and goes on to the next prompt. */
export function applyChoice(conflict: Conflict, choice: ConflictChoice, dice: ConflictDice): void {
  const { prompt } = conflict;
  if (!prompt) return;
  conflict.prompt = null;
  if (prompt.kind === "turn") {
    if (choice.kind === "act") takeTurn(conflict, choice);
  } else {
    const actor = combatantIn(conflict, prompt.actor);
    if (prompt.kind === "roll") answerRoll(conflict, prompt.roll, choice, dice);
    else if (choice.kind === "act") {
      const twist = opportunitiesOf(actor, conflict.scene).find(({ id }) => id === choice.move);
      if (twist) undertake(conflict, actor, twist, choice);
    } else if (choice.kind === "sacrifice") sacrifice(conflict, actor);
    else if (choice.kind === "escape") escapeFrom(conflict, actor);
    else if (choice.kind === "ascend") ascend(conflict, actor);
    else surrender(conflict, actor);
  }
  proceed(conflict, dice);
}

const isFalling = ({ hp, out }: Combatant): boolean => hp === 0 && out === null;

function proceed(conflict: Conflict, dice: ConflictDice): void {
  while (!conflict.prompt && !conflict.ending) {
    const fallen = conflict.combatants.find(isFalling);
    if (fallen) fall(conflict, fallen);
    else if (!finishIfBeaten(conflict)) {
      const deed = conflict.agenda.shift();
      if (deed) perform(conflict, deed, dice);
      else if (!offerOpportunity(conflict)) nextTurn(conflict);
    }
  }
}

/** In tactical play the heroes' opportunities wait until they next post, so that a round takes one visit. */
function offerOpportunity(conflict: Conflict): boolean {
  if (conflict.owed.length === 0) return false;
  const heroesAreHere = !conflict.settings.tactical || yetToPost(conflict).length > 0;
  const index = conflict.owed.findIndex((id) => heroesAreHere || combatantIn(conflict, id).side === "foes");
  const [id] = index < 0 ? [] : conflict.owed.splice(index, 1);
  if (id === undefined) return false;
  const { side, out } = combatantIn(conflict, id);
  if (out === null) conflict.prompt = { kind: "opportunity", side, actor: id };
  return true;
}
