import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isOver } from "../../../shared/model/game.ts";
import { COMPANY_ICONS } from "../../art/company-icons.ts";
import { heraldryAt, SHADES } from "../../art/heraldry.ts";
import { CompanyBanner } from "../../company/company-banner.tsx";
import { RematchButton } from "../../company/rematch.tsx";
import { Afterword } from "../../fable/doors.tsx";
import { isPhone } from "../../store/settings.ts";
import { godName } from "../../text/events.ts";
import { REQUESTS, TABLE, TRIBES } from "../../text/gm-table.ts";
import { WATCH } from "../../text/watch.ts";
import { Button } from "../../widgets/button.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { chosenSeat, chosenView, isSeeingAs } from "../screen.ts";
import { currentTable } from "../store.ts";
import { Requests } from "../story/requests.tsx";
import { toggleSeeingAs } from "./tribes.tsx";

const HINT_KEY = "gm-hint-read";

export const isHintShown = signal(localStorage.getItem(HINT_KEY) === null);

export function showHint(isShown: boolean): void {
  isHintShown.value = isShown;
  if (isShown) localStorage.removeItem(HINT_KEY);
  else localStorage.setItem(HINT_KEY, "true");
}

export const FirstHint = () => (
  <section class="advisor" aria-label={TABLE.hintTitle}>
    <Medallion icon={COMPANY_ICONS.gm} shades={SHADES.gold} />
    <p>
      <b>{TABLE.hintTitle}.</b> {TABLE.hint(isPhone.value)}
    </p>
    <Button onClick={() => showHint(false)}>{TABLE.hintDone}</Button>
  </section>
);

function SeeingAs() {
  const [table, seat] = [currentTable(), chosenSeat.value];
  const { emblem, shades } = heraldryAt(table, seat);
  return (
    <section class="panel row-head gm-seeing" role="status">
      <div class="row-title">
        <Medallion icon={emblem} shades={shades} />
        <div>
          <h3>{TRIBES.seeingAs(godName(table, seat))}</h3>
          <span class="note">{TRIBES.readOnly}</span>
        </div>
      </div>
      <Button look="gold" onClick={() => toggleSeeingAs(seat)}>
        {TRIBES.back}
      </Button>
    </section>
  );
}

/** All that hangs at the top of the map, the most pressing first. */
export function Notices({ children }: { children?: ComponentChildren }) {
  const table = currentTable();
  const { outcome } = table.board;
  return (
    <div class="gm-notices">
      {children}
      <Requests />
      {isSeeingAs.value && <SeeingAs />}
      {outcome && isOver(table.board) && (
        <section class="panel" role="status">
          <p class="tale gilt">{WATCH.verdict(outcome, godName(table, outcome.winner))}</p>
          <Afterword>
            <RematchButton />
          </Afterword>
        </section>
      )}
      {table.gm.isAway && !isOver(table.board) && <p class="panel">{REQUESTS.away}</p>}
      <CompanyBanner doing={chosenView.value.doing} />
    </div>
  );
}
