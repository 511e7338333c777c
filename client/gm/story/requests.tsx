import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { GM_LIMITS, type Plea } from "../../../shared/model/gm.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { playChime } from "../../company/alerts/chime.ts";
import { useNow } from "../../company/use-now.ts";
import { currentHall } from "../../store/hall.ts";
import { countdownText } from "../../text/clock.ts";
import { godName } from "../../text/events.ts";
import { REQUESTS } from "../../text/gm-table.ts";
import { Medallion } from "../../widgets/icon.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { currentTable } from "../store.ts";
import { TextField } from "./fields.tsx";

function TimeLeft() {
  const { gmUntil, pause } = currentHall().clock;
  const now = useNow(gmUntil !== null && !pause);
  if (gmUntil === null) return null;
  return <b role="timer">{pause ? REQUESTS.paused : REQUESTS.lapses(countdownText(gmUntil - now))}</b>;
}

function Request({ seat, plea: { id, kind, text }, others }: { seat: number; plea: Plea; others: number }) {
  const table = currentTable();
  const { emblem, shades } = heraldryAt(table, seat);
  const answer = useSignal("");
  const command = (isGranted: boolean) =>
    ({ type: "answerPlea", seat, id, isGranted, text: answer.value.trim() }) as const;
  useEffect(playChime, []);
  return (
    <section class="panel gm-request" aria-label={REQUESTS.title}>
      <header class="row-title">
        <Medallion icon={emblem} shades={shades} />
        <div>
          <h3>{REQUESTS.asks[kind](godName(table, seat))}</h3>
          <TimeLeft /> {others > 0 && <span class="tag">{REQUESTS.more(others)}</span>}
        </div>
      </header>
      <p class="gm-prose" role="alert">
        “{text}”
      </p>
      {kind === "story" && <p class="note">{REQUESTS.cost}</p>}
      <div class="options">
        <TextField label={REQUESTS.answer} most={GM_LIMITS.words} text={answer} />
        <DecreeButton look="gold" command={command(true)}>
          {REQUESTS.grant}
        </DecreeButton>
        <DecreeButton command={command(false)}>{REQUESTS.refuse}</DecreeButton>
      </div>
    </section>
  );
}

/** One request at a time. The one on show stays until it is settled, so that a newer one never takes its answer. */
export function Requests() {
  const shown = useRef("");
  const all = currentTable().gm.fates.flatMap(({ pleas }, seat) =>
    pleas.map((plea) => ({ key: `${seat} ${plea.id}`, seat, plea })),
  );
  const first = all.find(({ key }) => key === shown.current) ?? all[0];
  if (!first) return null;
  shown.current = first.key;
  return <Request key={first.key} seat={first.seat} plea={first.plea} others={all.length - 1} />;
}
