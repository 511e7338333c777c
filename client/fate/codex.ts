import { POWER_BONUS } from "../../shared/resolvers/fabula/checks.ts";
import { TURNS_OF_REST } from "../../shared/rules/placed/attacks.ts";
import { HUNTERS_PACE } from "../../shared/rules/placed/closing.ts";
import { ICONS } from "../art/icons.ts";
import { entry } from "../text/codex-entry.ts";
import { GM_ICON } from "./icon.ts";

export const FATE_ENTRIES = [
  entry(
    GM_ICON,
    "The GM",
    "A game may have a GM, who has no people and sees everything. They place encounters, tell the tale, give and take, and reshape the land. You are told of each act that touches you, and a gift seals what you could undo. After a minute of silence the game stands in for them.",
  ),
  entry(
    ICONS.report,
    "Asking the GM",
    "Ask the GM to try anything that no button offers. For a Fabula Point you may alter the story instead. The point comes back if the GM refuses, or does not answer.",
  ),
  entry(
    ICONS.roll,
    "Called rolls",
    `The GM may ask for your hero's check, or your people's dice. After a miss, each point of Power adds ${POWER_BONUS} to a check or a star to the dice, though nothing mends a fumble. A roll that you leave is made as the turn closes.`,
  ),
  entry(
    ICONS.battle,
    "Hunters and armies",
    `Some of the GM's encounters lie hidden until you end a turn beside them. Some roam, and some hunt you, ${HUNTERS_PACE} hexes a turn. A hunter or a godless army attacks people who are beside it as a turn closes, though never as it arrives, and then rests for ${TURNS_OF_REST} turns. Strike first, march away, or wait behind walls.`,
  ),
];
