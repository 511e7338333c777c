import type { ActionId, Approach, Challenge, Fortune, Scenario, Tag } from "../../vocabulary/trials.ts";
import type { EncounterLevel } from "../fabula/encounter.ts";
import type { OrdealFace } from "../ordeal-face.ts";
import type { ArtId } from "./arts.ts";
import type { AspectId } from "./aspects.ts";
import type { KeepsakeId } from "./keepsakes.ts";

/** What a trial or a quest gives the hero. An Aspect rises by a tier. */
export interface Prize {
  aspect?: AspectId;
  keepsake?: KeepsakeId;
  art?: ArtId;
}

export interface TrialScript extends OrdealFace, Scenario {
  won: string;
  lost: string;
  loss: Fortune;
  prize: Prize;
}

/** The Challenge Value of an ordinary approach. */
export const USUAL_VALUES: Record<EncounterLevel, number> = { 1: 10, 2: 9, 3: 9 };

/** `value` is how far it lies from the usual one. */
export const way = (
  action: ActionId,
  value: number,
  tags: Tag[],
  name: string,
  told: string,
  stakes: Pick<Approach, "cost" | "gain"> = {},
): Approach => ({ name, action, value, tags, told, ...stakes });

export const challenge = (text: string, slip: string, ...approaches: Approach[]): Challenge => ({
  text,
  slip,
  approaches,
});

export const trialOfLevel =
  (level: EncounterLevel) =>
  (script: Omit<TrialScript, "level" | "challenges" | "spare">, ...challenges: Challenge[]): TrialScript => ({
    ...script,
    level,
    spare: 1,
    challenges: challenges.map((one) => ({
      ...one,
      approaches: one.approaches.map((approach) => ({ ...approach, value: USUAL_VALUES[level] + approach.value })),
    })),
  });
