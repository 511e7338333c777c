import type { OrdealLook } from "../ordeal/look.ts";
import { TRIAL_SHADES, trialIcon } from "./icons.ts";
import { stakesText, TRIAL } from "./text.ts";

export const TRIAL_LOOK: OrdealLook<"trial"> = {
  icon: trialIcon,
  shades: TRIAL_SHADES,
  place: () => "open",
  enter: TRIAL.enter,
  stakes: stakesText,
};
