import type { DuelTactic, Light } from "../../vocabulary/duels.ts";
import type { Fortune } from "../../vocabulary/trials.ts";
import type { OrdealFace } from "../ordeal-face.ts";
import type { DuellistDesign } from "./duellists.ts";

/** Someone who waits to be fought, and what hangs on it. */
export interface DuelScript extends OrdealFace {
  foe: DuellistDesign;
  tactic: DuelTactic;
  light: Light;
  /** The forfeit. */
  loss: Fortune;
  won: string;
  lost: string;
  /** Its place on the Colosseum's card, from 0. */
  bout?: number;
}
