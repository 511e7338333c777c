import { signal } from "@preact/signals";
import { entriesOf } from "../../shared/kernel/counts.ts";
import type { Offer } from "../../shared/model/dealings.ts";
import type { GameEvent } from "../../shared/model/events.ts";
import type { View } from "../../shared/model/game.ts";
import { counterTo } from "../../shared/rules/trade/offers.ts";
import { travellerOf } from "../../shared/rules/tribe/people.ts";
import { cuesBetween } from "../sound/cues.ts";
import { playCue } from "../sound/play.ts";
import { OFFERS } from "../text/diplomacy.ts";
import { godName, lineFor } from "../text/events.ts";
import { signed, WARE_NAMES } from "../text/words.ts";
import { chosenHex, chosenPartyId, dialog, map, picking, reportOpen, sheetOpen, tab } from "./screen.ts";
import { notify } from "./toasts.ts";

export type BattleEvent = Extract<GameEvent, { battle: unknown }>;

export type ChampionRaid = Extract<GameEvent, { kind: "championRaid" }>;

/** Something that takes the whole screen for a moment. */
export type Spectacle =
  | { kind: "battle"; event: BattleEvent; stepsSeen: number }
  | { kind: "duel"; event: ChampionRaid }
  | { kind: "wonder"; event: Extract<GameEvent, { kind: "wonder" }> };

/** These need no toast: the map, a panel or a screen of their own shows them. */
const SEEN_ELSEWHERE: GameEvent["kind"][] = ["arrived", "building", "conflict", "ordeal"];

export const spectacles = signal<Spectacle[]>([]);

export function stage(spectacle: Spectacle): void {
  spectacles.value = [...spectacles.value, spectacle];
}

export function endSpectacle(): void {
  spectacles.value = spectacles.value.slice(1);
}

/** Moves the screen along with the game, and shows whatever has just happened. */
export function followGame(view: View, before: View | null): void {
  const { me, board, briefing } = view;
  const isNewTurn = board.turn !== before?.board.turn;
  if (isNewTurn) {
    tab.value = "growth";
    // A party out in the world stays chosen; one that has come back gives way to home.
    if (!travellerOf(me, chosenPartyId.value)?.away) chosenPartyId.value = null;
    chosenHex.value = picking.value = null;
    // Other people can close a turn at any moment. Only what belonged to the old turn goes with it.
    if (dialog.value?.kind !== "menu") dialog.value = null;
    reportOpen.value = true;
    sheetOpen.value = false;
  }
  if (me.phase !== "growth" && (isNewTurn || me.phase !== before.me.phase)) {
    tab.value = me.phase;
    reportOpen.value = false;
  }
  if (!before) return;
  announceOffers(view, before);
  if (me.tray.length > 0 && me.tray.at(-1)?.id !== before.me.tray.at(-1)?.id) {
    chosenHex.value = null;
    sheetOpen.value = reportOpen.value = false;
  }
  // A closed turn's report begins with the journal, which has been shown already.
  const seen = board.turn - before.board.turn > 1 ? 0 : before.me.journal.length;
  let stepsSeen = before.me.fight?.battle.steps.length;
  const events = (isNewTurn ? briefing.report : me.journal).slice(seen);
  for (const cue of cuesBetween(before, view, events)) playCue(cue);
  for (const event of events) {
    if ("battle" in event && event.battle) {
      // A hunt that ran by itself under End turn is left for the report, where it can be watched.
      const isRaid = event.kind === "raid" || event.kind === "assault";
      if (!isNewTurn || isRaid || stepsSeen !== undefined) {
        stage({ kind: "battle", event, stepsSeen: isRaid ? 0 : (stepsSeen ?? 0) });
      }
      stepsSeen = undefined;
    } else if (event.kind === "championRaid") stage({ kind: "duel", event });
    else if (event.kind === "wonder" && event.seat === view.seat) stage({ kind: "wonder", event });
    else if (event.kind === "founded") map.value?.centreOn(event.hex, true);
    else if (event.kind === "worked") floatGains(event);
    else if (!isNewTurn && !SEEN_ELSEWHERE.includes(event.kind)) {
      const { text, tone } = lineFor(view, event);
      notify(text, tone);
    }
  }
}

/** Rivals make and answer offers at any moment, perhaps while a panel covers the list. */
function announceOffers(view: View, before: View): void {
  const isNew = (offer: Offer) => !before.offers.some(({ from, id }) => from === offer.from && id === offer.id);
  for (const { from } of view.offers.filter(isNew)) notify(OFFERS.came(godName(view, from)), "plain");
  for (const offer of view.me.offers) {
    const answerIn = ({ answers }: View) => answers.find((answer) => answer.offer === offer.id);
    const answer = answerIn(view);
    if (!answer || answerIn(before) || counterTo(view.offers, offer)) continue;
    notify(OFFERS.answered(godName(view, offer.to), answer.accepted), answer.accepted ? "good" : "plain");
  }
}

function floatGains({ hex, gained }: Extract<GameEvent, { kind: "worked" }>): void {
  const text = entriesOf(gained).map(([good, amount]) => `${signed(amount)} ${WARE_NAMES[good].toLowerCase()}`);
  map.value?.float(hex, text.join("  "), "#fff3c4");
}
