import { signal } from "@preact/signals";
import type { View } from "../../shared/model/game.ts";
import type { JointView } from "../../shared/model/joint.ts";
import { godName } from "../text/events.ts";
import { JOINT } from "../text/joint.ts";

/** The id of the joint conflict that the player has put aside. */
export const jointAside = signal<number | null>(null);

export const awaitedText = (view: View, { awaited }: JointView): string =>
  awaited.includes(view.seat) ? JOINT.yourChoice : JOINT.waitingFor(awaited.map((seat) => godName(view, seat)));
