import { FIRST_TRIALS } from "./first-trials.ts";
import type { TrialScript } from "./script.ts";
import { SECOND_TRIALS } from "./second-trials.ts";
import { THIRD_TRIALS } from "./third-trials.ts";

const TABLE = { ...FIRST_TRIALS, ...SECOND_TRIALS, ...THIRD_TRIALS };

export type TrialId = keyof typeof TABLE;
export const TRIALS: Record<TrialId, TrialScript> = TABLE;
