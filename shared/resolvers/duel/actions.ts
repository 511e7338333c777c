import type { Pattern } from "../../vocabulary/duels.ts";
import { meleeBlow } from "./blows.ts";
import { healed, isMarked } from "./figures.ts";
import { end, loseFortune, setMark, tell } from "./log.ts";
import { BREACH_COST, breaksVow, type Move } from "./moves.ts";
import { type Duel, type Fighter, other, type Side } from "./types.ts";

export const mendingOf = ({ duellist }: Fighter, { force }: Pattern): number => (duellist.magic?.power ?? 0) + force;

function takeStand(duel: Duel, fighter: Fighter, { id, blow, pattern }: Move): void {
  setMark(fighter, "whirling", id === "whirlwind");
  if (id === "parry" || id === "lowerGuard") setMark(fighter, "parrying", id === "parry");
  if (id === "recover") setMark(fighter, "disarmed", false);
  if (id === "advance") duel.gap--;
  if (id === "giveGround") duel.gap++;
  if (blow?.kind === "melee") duel.gap = 0;
  if (pattern?.once) fighter.spent.push(id);
  if (pattern?.effect === "ward") setMark(fighter, "warded", true);
  if (pattern?.effect === "edge") setMark(fighter, "edged", true);
}

export function act(duel: Duel, side: Side, move: Move, fortune: boolean): void {
  const { id, name, phases, blow, pattern } = move;
  const fighter = duel.fighters[side];
  const isBreach = breaksVow(duel, side, move);
  fighter.phase -= phases;
  if (fortune) fighter.fortune--;
  takeStand(duel, fighter, move);
  tell(duel, { kind: "act", side, move: id, name, phases });
  if (isBreach) loseFortune(duel, side, BREACH_COST);
  if (id === "yield") end(duel, side, "yielded");
  if (pattern?.effect === "mend") {
    const points = mendingOf(fighter, pattern);
    fighter.wounds = healed(fighter.wounds, points);
    tell(duel, { kind: "mend", side, healed: points });
  }
  if (!blow) return;
  if (blow.kind === "melee" && blow.rider !== "leap" && isMarked(duel.fighters[other(side)], "whirling")) {
    duel.agenda.push({ kind: "blow", blow: meleeBlow(duel, other(side), "Whirlwind", 0, "whirlwind") });
  }
  duel.agenda.push({ kind: "blow", blow: Object.assign({}, blow, { fortune, isChosen: true }) });
}
