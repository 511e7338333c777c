import { signal } from "@preact/signals";
import type { View } from "../../shared/model/game.ts";
import type { JointView } from "../../shared/model/joint.ts";
import { godName } from "../text/events.ts";
import { JOINT } from "../text/joint.ts";

/** The id of the joint conflict that the player has put aside. */
export const jointAside = signal<number | null>(null);

export const isGmChoosing = ({ isRunByGm, awaited, conflict }: JointView): boolean =>
  isRunByGm && awaited.length === 0 && !conflict.ending;

export function awaitedText(view: View, joint: JointView): string {
  if (isGmChoosing(joint)) return JOINT.gmChooses;
  const { awaited } = joint;
  return awaited.includes(view.seat) ? JOINT.yourChoice : JOINT.waitingFor(awaited.map((seat) => godName(view, seat)));
}
