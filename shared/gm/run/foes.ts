import * as z from "zod";
import { changeJoint } from "../../engine/joints.ts";
import { sum } from "../../kernel/counts.ts";
import { DESIGN_LIMITS, encounterDesignSchema, type FoeDesign } from "../../model/design.ts";
import type { Joint } from "../../model/joint.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { checkChoice } from "../../resolvers/fabula/choices.ts";
import { applyChoice, reinforceFoes } from "../../resolvers/fabula/conflict.ts";
import { pooledLore, STUDY_TIERS } from "../../resolvers/fabula/knowledge.ts";
import { setStudy } from "../../resolvers/fabula/rulings.ts";
import { conflictChoiceSchema, fighterSchema } from "../../resolvers/fabula/schema.ts";
import { combatantIn, standing } from "../../resolvers/fabula/stats.ts";
import type { Conflict } from "../../resolvers/fabula/types.ts";
import { conflictView } from "../../resolvers/fabula/view.ts";
import { participantsOf } from "../../rules/placed/foes.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import { defineGmCommand } from "../command.ts";
import { fighterIn, recordIn, rule, runningJoint } from "./ruling.ts";

/** Takes the foes' side, or leaves it to the game, which then plays on at once. */
export const takeFoes = defineGmCommand({
  schema: z.strictObject({ type: z.literal("takeFoes"), joint: idSchema, isTaken: z.boolean() }),
  check(game, command): Result<Joint> {
    const joint = runningJoint(game, command.joint);
    return joint.ok && joint.value.pausesForFoes === command.isTaken ? refuse("starsWasted") : joint;
  },
  run(game, joint) {
    const isTaken = !joint.pausesForFoes;
    const changed = changeJoint(game, joint.id, (copy) => {
      copy.pausesForFoes = isTaken;
    });
    return isTaken
      ? recordIn(changed, joint, "Took the foes' side.", "The GM takes the foes' side.")
      : recordIn(changed, joint, "Left the foes to the game.", "The GM leaves the foes to the game.");
  },
});

/** Makes the choice that is asked of the foes. The gods read it in the conflict's own log. */
export const playFoes = defineGmCommand({
  schema: z.strictObject({ type: z.literal("playFoes"), joint: idSchema, choice: conflictChoiceSchema }),
  check(game, { joint: id, choice }) {
    const joint = runningJoint(game, id);
    if (!joint.ok) return joint;
    const ruling = checkChoice(conflictView(joint.value.conflict, "foes"), choice);
    return ruling.ok ? allow({ joint: joint.value, choice }) : refuse("because", ruling.reason);
  },
  run(game, { joint, choice }) {
    const played = changeJoint(game, joint.id, ({ conflict }, dice) => applyChoice(conflict, choice, dice));
    const step = played.joints.find(({ id }) => id === joint.id)?.undo.at(-1);
    return recordIn(played, joint, step?.text ?? "Played the foes.");
  },
});

/** Those that have fallen count too, as the conflict keeps them. */
export const MOST_FOES_EVER = 24;

/** Each takes the next letter after those of its kind that are there already. */
function newcomersTo({ combatants }: Conflict, designs: readonly FoeDesign[]): Participant[] {
  const foes: Participant[] = combatants.filter(({ side }) => side === "foes");
  const [veterans, singly] = [foes.length, designs.flatMap((foe) => Array(foe.count).fill({ ...foe, count: 1 }))];
  const newcomers = singly.flatMap((foe, index) => participantsOf([foe], veterans + index + 1));
  return newcomers.map((foe) => {
    const alike = [...foes, ...newcomers].filter(({ kind }) => kind === foe.kind);
    return alike.length > 1 ? { ...foe, name: `${foe.name} ${String.fromCharCode(65 + alike.indexOf(foe))}` } : foe;
  });
}

/** Brings more foes in, just as they are described. They act from the next round. */
export const addFoes = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("addFoes"),
    joint: idSchema,
    foes: encounterDesignSchema.options[0].shape.foes,
  }),
  check(game, { joint: id, foes }) {
    const joint = runningJoint(game, id);
    if (!joint.ok) return joint;
    const { conflict } = joint.value;
    const coming = sum(foes, ({ count }) => count);
    if (standing(conflict, "foes").length + coming > DESIGN_LIMITS.foes)
      return refuse("because", `At most ${DESIGN_LIMITS.foes} foes can stand in a conflict at once.`);
    if (conflict.combatants.filter(({ side }) => side === "foes").length + coming > MOST_FOES_EVER)
      return refuse("because", `At most ${MOST_FOES_EVER} foes can take part in one conflict.`);
    return allow({ joint: joint.value, foes });
  },
  run(game, { joint, foes }) {
    const newcomers = newcomersTo(joint.conflict, foes);
    const lore = pooledLore(joint.members.map(({ seat }) => game.sections[seat]?.god.lore ?? {}));
    const text = `Brought in ${newcomers.map(({ name }) => name).join(", ")}.`;
    return rule(game, joint, { text, told: "The GM brings in more foes." }, (conflict, dice) =>
      reinforceFoes(conflict, newcomers, lore, dice),
    );
  },
});

export const STUDY_STEPS = [0, STUDY_TIERS.vitals, STUDY_TIERS.defences, STUDY_TIERS.moves] as const;

/** Sets the tier of Study that the heroes have of a foe and its kind, and the `most` that their own rolls can reach. */
export const revealFoe = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("revealFoe"),
    joint: idSchema,
    fighter: fighterSchema,
    known: z.literal(STUDY_STEPS),
    most: z.literal(STUDY_STEPS),
  }),
  check(game, { joint, fighter, known, most }) {
    const found = fighterIn(game, joint, fighter);
    if (!found.ok) return found;
    const seen = conflictView(found.value.joint.conflict).seen.find(({ id }) => id === fighter);
    if (seen?.side !== "foes") return refuse("noSuch", "foe");
    if (known > most) return refuse("because", "The heroes cannot know more than Study may show.");
    if (known === seen.study && most === seen.mostStudy) return refuse("starsWasted");
    return allow({ ...found.value, known, most, isShown: known > seen.study || most > seen.mostStudy });
  },
  run(game, { joint, who, known, most, isShown }) {
    const text = `Set Study of ${who.name} to ${known}, and at most ${most}.`;
    const told = `The GM ${isShown ? "lifts the veil on" : "draws a veil over"} ${who.name}.`;
    return rule(game, joint, { text, told }, (conflict) =>
      setStudy(conflict, combatantIn(conflict, who.id), known, most),
    );
  },
});
