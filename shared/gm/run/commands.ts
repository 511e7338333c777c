import { callGods } from "./call.ts";
import { dropClock, makeClock, tickClock } from "./clocks.ts";
import { adjustFighter, spendTurn } from "./fighters.ts";
import { addFoes, playFoes, revealFoe, takeFoes } from "./foes.ts";
import { callToOrdeal, ruleOnOrdeal } from "./ordeals.ts";
import { endConflict, undoStep } from "./scene.ts";
import { stepIn } from "./step-in.ts";

/** The GM's commands inside a conflict or an ordeal, each under its `type`. */
export const RUN_COMMANDS = {
  callGods,
  stepIn,
  takeFoes,
  playFoes,
  addFoes,
  revealFoe,
  adjustFighter,
  spendTurn,
  makeClock,
  tickClock,
  dropClock,
  undoStep,
  endConflict,
  callToOrdeal,
  ruleOnOrdeal,
};
