import type { LogEntry } from "../../shared/resolvers/fabula/log.ts";
import { AFFINITIES, CALLOUTS, CARD, POOLS, STATUS_NAMES } from "../text/conflict.ts";
import { signed } from "../text/words.ts";
import { Icon } from "../widgets/icon.tsx";
import { DAMAGE_ICONS } from "./symbols.ts";

interface Callout {
  over: string;
  look: "harm" | "help" | "word";
  words: string;
  icon?: string;
  remark?: string;
}

function calloutOf(entry: LogEntry): Callout | null {
  if (!("who" in entry)) return null;
  const word = (words: string): Callout => ({ over: entry.who, look: "word", words });
  switch (entry.kind) {
    case "damage": {
      const remark = entry.affinity === "normal" ? "" : AFFINITIES[entry.affinity].name;
      return { over: entry.who, look: "harm", words: `${entry.amount}`, icon: DAMAGE_ICONS[entry.type], remark };
    }
    case "recover":
      return { over: entry.who, look: "help", words: `${signed(entry.amount)} ${POOLS[entry.pool]}` };
    case "lose":
      return word(`${signed(-entry.amount)} ${POOLS[entry.pool]}`);
    case "miss":
      return { ...word(CALLOUTS.miss), over: entry.target };
    case "status":
      if (entry.change === "cured") return word(CALLOUTS.cured(entry.status));
      return word(entry.change === "gained" ? STATUS_NAMES[entry.status] : CALLOUTS.shrugged);
    case "boon":
      return entry.gained ? word(entry.name) : null;
    case "crisis":
      return word(CARD.crisis);
    case "learn":
      return word(CALLOUTS.learn);
    case "ascend":
      return word(CALLOUTS.ascend);
    case "fabula":
      return word(CALLOUTS.fabula(entry.amount));
    default:
      return null;
  }
}

/** A line of the log, with its place there to keep its animation from starting again. */
export type Line = readonly [index: number, entry: LogEntry];

/** Words and numbers that float up from a portrait. The chronicle says the same for a screen reader. */
export const Callouts = ({ id, lines }: { id: string; lines: readonly Line[] }) => (
  <span class="callouts" aria-hidden="true">
    {lines.map(([index, entry]) => {
      const callout = calloutOf(entry);
      return (
        callout?.over === id && (
          <span key={index} class={`callout ${callout.look}`}>
            {callout.icon && <Icon path={callout.icon} />}
            {callout.words}
            {callout.remark && <small>{callout.remark}</small>}
          </span>
        )
      );
    })}
  </span>
);
