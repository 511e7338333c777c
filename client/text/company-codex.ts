import { MAX_PINS_PER_MEMBER, NUDGE_EVERY_MS } from "../../shared/rules/hall-commands.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { type Entry, entry } from "./codex-entry.ts";
import { spanText } from "./spans.ts";

export const COMPANY_ENTRIES: Entry[] = [
  entry(
    COMPANY_ICONS.clock,
    "The timer",
    "All gods play at once, and the turn closes when the last has ended it. A timer puts a limit on the wait, and runs even while nobody has the game open. If your time runs out, standing orders play the rest of your turn. The host or the GM can change the pace, or add time to one turn.",
  ),
  entry(
    COMPANY_ICONS.bank,
    "The time bank",
    "When the turn's own time is spent, you draw on your bank until you end the turn. It lasts the whole game, and is refilled only when the pace is changed.",
  ),
  entry(
    COMPANY_ICONS.pause,
    "Pausing",
    "Any player can pause the timer, and any can start it again. No time runs out meanwhile, and everyone can still play.",
  ),
  entry(
    COMPANY_ICONS.held,
    "Held seats",
    "Miss two turns in a row while others play, and the AI holds your seat so that nobody waits. You can ask for this yourself, and the host or the GM can do it for you. Open the game, or give any order, and the seat is yours again.",
  ),
  entry(
    COMPANY_ICONS.asleep,
    "A sleeping game",
    "When nobody at all has played for two turns, the timer stops and nobody loses their seat. It starts again when somebody returns.",
  ),
  entry(
    COMPANY_ICONS.nudge,
    "Nudges",
    "The bell beside a name tells that player that you are waiting. Under Players, then Alerts, you can choose how the game calls you.",
    `Each player once in ${spanText(NUDGE_EVERY_MS / 1000)}`,
  ),
  entry(
    COMPANY_ICONS.pin,
    "Pins",
    "Choose a hex and press Pin to leave a few words on it, for yourself or for everyone. A shared pin shows its words, and nothing of the land beneath. The chat's drawer lists them all.",
    `Up to ${MAX_PINS_PER_MEMBER} each`,
  ),
];
