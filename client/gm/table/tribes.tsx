import { batch } from "@preact/signals";
import type { View } from "../../../shared/model/game.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { memberInSeat } from "../../store/hall.ts";
import { chosenHex, sheetOpen } from "../../store/screen.ts";
import { ACTIVITIES } from "../../text/diplomacy.ts";
import { godName } from "../../text/events.ts";
import { STANDINGS } from "../../text/frame.ts";
import { TRIBES } from "../../text/gm-table.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon, Medallion } from "../../widgets/icon.tsx";
import { GM_ICONS } from "../icons.ts";
import { chosenSeat, isSeeingAs, lookAtGod, openSheet, views } from "../screen.ts";

export function toggleSeeingAs(seat: number): void {
  batch(() => {
    isSeeingAs.value = !isSeeingAs.value || chosenSeat.value !== seat;
    openSheet(seat);
    chosenHex.value = null;
    sheetOpen.value = false;
  });
  if (isSeeingAs.value) lookAtGod(seat);
}

export function titledName({ board, seat }: View): string {
  const { name, title } = board.standings[seat] ?? {};
  return [name, title].filter(Boolean).join(", ");
}

/** The AI plays its turn only at the close, so it is never busy. */
export function busyWith({ me, seat, doing }: View): string {
  const [member, activity] = [memberInSeat(seat), doing[seat]];
  if (me.out) return STANDINGS.out;
  if (!member || member.isHeld || !activity) return TRIBES.ai;
  return member.isOnline ? ACTIVITIES[activity] : TRIBES.away(ACTIVITIES[activity]);
}

function Tribe({ view }: { view: View }) {
  const { me, seat } = view;
  const { emblem, shades } = heraldryAt(view, seat);
  const isSeen = isSeeingAs.value && chosenSeat.value === seat;
  const label = isSeen ? TRIBES.back : TRIBES.seeAs(godName(view, seat));
  return (
    <li class={me.out ? "out" : ""}>
      <button
        type="button"
        class="row-title"
        onClick={() => {
          openSheet(seat);
          lookAtGod(seat);
        }}
      >
        <Medallion icon={emblem} shades={shades} size="small" />
        <span>
          <b>{titledName(view)}</b> <span class="note">{busyWith(view)}</span>
        </span>
      </button>
      <b class="gilt">
        {me.xp} <small>{STANDINGS.xp}</small>
      </b>
      <Button look={`square ${isSeen ? "gold" : ""}`} label={label} hint={label} onClick={() => toggleSeeingAs(seat)}>
        <Icon path={GM_ICONS.see} />
      </Button>
    </li>
  );
}

export const Tribes = () => (
  <section aria-label={TRIBES.title}>
    <h3>{TRIBES.title}</h3>
    <ol class="standings">
      {views.value.map((view) => (
        <Tribe key={view.seat} view={view} />
      ))}
    </ol>
  </section>
);
