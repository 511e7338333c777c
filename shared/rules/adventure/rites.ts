import * as z from "zod";
import { RITE_RANGE, RITE_REST_TURNS, RITES, type RiteId } from "../../content/rites.ts";
import { addTo, entriesOf } from "../../kernel/counts.ts";
import { distanceToNearest, type Hex, within } from "../../kernel/hex.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Hero } from "../../model/hero.ts";
import { allow, type Refusal, type Result, refuse } from "../../model/result.ts";
import { hexSchema, keySchema } from "../../model/schemas.ts";
import { isLand, isOnMap, terrainAt } from "../../world/terrain.ts";
import { defineCommand } from "../command.ts";
import { isSettled } from "../growth/plots.ts";
import { performRitual, planRitual, type RitualPlan } from "../hero/rituals.ts";
import { buildingsOf, rulesOf } from "../tribe/effects.ts";
import { escortOf } from "../tribe/people.ts";
import { look, luckOf } from "../tribe/rolls.ts";
import { homeHexes, settlementAt, storeOf } from "../tribe/stores.ts";

export type Worker = "hero" | "god";

/** A ritual is worked from where the hero stands, and a miracle from wherever the god has people. */
const sourcesOf = ({ me }: View, by: Worker): Hex[] =>
  by === "god" ? [...homeHexes(me), ...me.parties.map(({ hex }) => hex)] : [escortOf(me)?.hex ?? []].flat();

const rangeOf = (id: RiteId): number => (RITES[id].working.kind === "reveal" ? RITE_RANGE.reveal : RITE_RANGE.other);

function aimFault(view: View, id: RiteId, by: Worker, hex: Hex): Refusal | null {
  const { me, atlas } = view;
  const { working } = RITES[id];
  if (!isOnMap(atlas.terrain, hex) || distanceToNearest(hex, sourcesOf(view, by)) > rangeOf(id)) {
    return refuse("tooFar", rangeOf(id));
  }
  if (working.kind === "veil")
    return me.parties.some((party) => party.hex === hex) ? null : refuse("noSuch", "party there");
  if (working.kind === "ward") return settlementAt(me, hex) ? null : refuse("notYourLand");
  if (working.kind !== "reshape" && working.kind !== "callHerd") return null;
  if (!isLand(atlas.terrain, hex)) return refuse("wrongGround", "on land");
  const isRivals =
    distanceToNearest(
      hex,
      atlas.settlements.flatMap(({ hexes }) => hexes),
    ) <= 1;
  const isTaken =
    working.kind === "reshape"
      ? [...buildingsOf(me), ...me.projects].some((built) => built.hex === hex && built.kind === "farm")
      : isSettled(view, hex) || atlas.sites.some((site) => site.hex === hex);
  if (isRivals || isTaken || me.thisTurn.workings.some((other) => other.hex === hex)) return refuse("hexTaken");
  return working.kind === "reshape" && terrainAt(atlas.terrain, hex) === working.into ? refuse("starsWasted") : null;
}

export const isAimed = (id: RiteId): boolean => RITES[id].working.kind !== "bless";

export const aimsOf = (view: View, id: RiteId, by: Worker): Hex[] =>
  [...new Set(sourcesOf(view, by).flatMap((hex) => within(hex, rangeOf(id))))].filter(
    (hex) => !aimFault(view, id, by, hex),
  );

/** Whether it can be worked at all, wherever it is aimed. A ritual comes with its check. */
export function planRite(view: View, id: RiteId, by: Worker): Result<{ hero: Hero; ritual: RitualPlan } | null> {
  const { me, board } = view;
  const rite = RITES[id];
  const readyOn = me.ritesReady[id] ?? 0;
  if (by === "god" && !rulesOf(view).miracles) return refuse("noMiracles");
  if (readyOn > board.turn) return refuse("riteResting", readyOn);
  if (by === "god") return me.power < rite.power ? refuse("noPower", rite.power) : allow(null);
  if (!me.hero) return refuse("noHero");
  const ritual = planRitual(me.hero.sheet, rite.discipline, rite);
  if (!ritual.ok) return refuse("because", ritual.reason);
  return me.thisTurn.hasWorkedRitual ? refuse("oneRitual") : allow({ hero: me.hero, ritual: ritual.value });
}

export const rite = defineCommand({
  schema: z.strictObject({
    type: z.literal("rite"),
    rite: keySchema(RITES),
    by: z.enum(["hero", "god"]),
    hex: hexSchema.optional(),
    /** The most Power to spend after a ritual's roll, and then only if it turns failure into success. */
    power: z.int().min(0).max(100).optional(),
  }),
  until: "movement",
  check(view, { rite: id, by, hex: aim, power = 0 }) {
    const caster = planRite(view, id, by);
    if (!caster.ok) return caster;
    const hex = isAimed(id) ? aim : sourcesOf(view, by)[0];
    if (hex === undefined) return refuse("needs", "a hex to aim at");
    return (
      aimFault(view, id, by, hex) ?? allow({ id, hex, caster: caster.value, power: Math.min(power, view.me.power) })
    );
  },
  run(draft, { id, hex, caster, power }) {
    const { me } = draft;
    if (caster) {
      const { hero, ritual } = caster;
      const { sheet, check, success, powerSpent } = performRitual(hero.sheet, ritual, luckOf(draft, "ritual"), power);
      hero.sheet = sheet;
      me.power -= powerSpent;
      me.thisTurn.hasWorkedRitual = true;
      me.journal.push({ kind: "ritual", hex, rite: id, check, needed: ritual.difficulty, success });
      if (!success) return lashBack(draft, hero, id);
    } else {
      me.power -= RITES[id].power;
      me.journal.push({ kind: "miracle", hex, rite: id });
    }
    takeEffect(draft, id, hex, caster ? 0 : RITES[id].power);
  },
});

function lashBack({ me }: Draft, hero: Hero, id: RiteId): void {
  const { status, loses } = RITES[id].backlash;
  const store = storeOf(me, escortOf(me));
  for (const [good, amount] of entriesOf(loses)) addTo(store, good, -Math.min(amount, store[good] ?? 0));
  hero.sheet = { ...hero.sheet, statuses: [...new Set([...hero.sheet.statuses, status])] };
}

function takeEffect(draft: Draft, id: RiteId, hex: Hex, power: number): void {
  const { me, board } = draft;
  const { working } = RITES[id];
  me.ritesReady[id] = board.turn + RITE_REST_TURNS;
  switch (working.kind) {
    case "bless":
      me.blessings.push({ rite: id, until: board.turn + working.turns });
      break;
    case "reveal":
      look(draft, within(hex, working.radius));
      break;
    case "veil":
      // Rivals have already seen it this turn, so the count begins with the next.
      for (const party of me.parties) if (party.hex === hex) party.veiledUntil = board.turn + 1 + working.turns;
      break;
    case "ward": {
      const settlement = settlementAt(me, hex);
      if (settlement) settlement.safeUntil = Math.max(settlement.safeUntil, board.turn + working.turns);
      break;
    }
    case "reshape":
    case "callHerd":
      me.thisTurn.workings.push({ rite: id, hex, power });
  }
}
