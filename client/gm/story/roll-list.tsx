import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { RollCall } from "../../../shared/model/gm.ts";
import { isCritical, isFumble } from "../../../shared/resolvers/fabula/checks.ts";
import { scoreOf } from "../../../shared/rules/fate/calls.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { notify } from "../../store/toasts.ts";
import { godName } from "../../text/events.ts";
import { ROLLS } from "../../text/gm-table.ts";
import { Heading, Row } from "../../widgets/row.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { currentTable } from "../store.ts";

const MOST_SHOWN = 16;
const TOAST_MS = 8000;

/** Every final roll that the gods still have word of, the latest first. */
const results = () =>
  currentTable()
    .gm.fates.flatMap(({ tidings }, seat) =>
      tidings.flatMap((tiding) => (tiding.kind === "rolled" ? { ...tiding, seat, key: `${seat} ${tiding.id}` } : [])),
    )
    .sort((one, other) => other.turn - one.turn || other.call.id - one.call.id);

function figuresOf(call: RollCall): string {
  const remarks =
    call.kind === "dice"
      ? [call.faces !== null && ROLLS.stars(scoreOf(call), call.needed)]
      : call.check
        ? [
            ROLLS.against(scoreOf(call), call.needed),
            isCritical(call.check) && ROLLS.critical,
            isFumble(call.check) && ROLLS.fumble,
          ]
        : [];
  return [...remarks, call.power > 0 && ROLLS.power(call.power)].filter(Boolean).join(", ");
}

/** Toasts each roll as it becomes final, whichever tool is open. */
export function useRollNews(): void {
  const known = useRef<Set<string>>(null);
  useSignalEffect(() => {
    const all = results();
    for (const { seat, call, success } of all.filter(({ key }) => known.current && !known.current.has(key))) {
      const text = `${godName(currentTable(), seat)}: ${ROLLS.verdict(success)} (${figuresOf(call)}). ${call.reason}`;
      queueMicrotask(() => notify(text, success ? "good" : "bad", TOAST_MS));
    }
    known.current = new Set(all.map(({ key }) => key));
  });
}

export function RollList() {
  const table = currentTable();
  const open = table.gm.fates.flatMap(({ calls }, seat) => calls.map((call) => ({ seat, call })));
  const done = results().slice(0, MOST_SHOWN);
  const rowFor = (seat: number, call: RollCall) => {
    const { emblem: icon, shades } = heraldryAt(table, seat);
    return { icon, shades, name: `${godName(table, seat)}: ${call.reason}` };
  };
  if (open.length + done.length === 0) return null;
  return (
    <>
      <Heading>{ROLLS.results}</Heading>
      {open.map(({ seat, call }) => (
        <Row key={`open ${seat} ${call.id}`} {...rowFor(seat, call)} note={ROLLS.waiting} lit>
          <DecreeButton command={{ type: "rollFor", seat }} hint={ROLLS.rollForTip}>
            {ROLLS.rollFor}
          </DecreeButton>
        </Row>
      ))}
      {done.map(({ key, seat, call, success }) => (
        <Row key={key} {...rowFor(seat, call)} note={figuresOf(call)}>
          <b class={success ? "good" : "bad"}>{ROLLS.verdict(success)}</b>
        </Row>
      ))}
    </>
  );
}
