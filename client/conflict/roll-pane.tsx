import type { ComponentChildren } from "preact";
import { UNBEATABLE } from "../../shared/resolvers/fabula/checks.ts";
import type { LogEntry, ShownRoll } from "../../shared/resolvers/fabula/log.ts";
import { ROLL } from "../text/conflict.ts";
import { signed } from "../text/words.ts";
import { Pane } from "./controls.tsx";
import { Polyhedron } from "./polyhedron.tsx";
import { shortName } from "./short-name.ts";
import type { Tableau } from "./tableau.ts";

interface Cast extends ShownRoll {
  needed: readonly number[];
  /** The line at which the dice last left the hand: a Bond or Power changes only the total. */
  thrownAt: number;
}

/** The dice that lie on the table after the first `cursor` lines. A new action sweeps them away. */
function castAt(log: readonly LogEntry[], cursor: number): Cast | null {
  const told = log.slice(0, cursor);
  const start = told.findLastIndex(({ kind }) => kind === "roll" || kind === "act");
  const roll = told[start];
  if (roll?.kind !== "roll") return null;
  const changes = told.slice(start).filter((entry) => entry.kind === "invoke");
  const reroll = changes.findLast(({ how }) => how === "trait");
  return { ...roll, ...changes.at(-1), thrownAt: reroll ? told.indexOf(reroll) : start };
}

function verdictOf({ total, twist, needed }: Cast): [look: string, words: string] {
  if (twist) return twist === "critical" ? ["gilt", ROLL.critical] : ["bad", ROLL.fumble];
  const missed = needed.filter((least) => total < least);
  if (missed.length === 0) return needed.length > 0 ? ["good", ROLL.succeeds] : ["", ""];
  if (missed.length < needed.length) return ["gilt", ROLL.partly];
  return ["bad", missed.includes(UNBEATABLE) ? ROLL.misses : ROLL.short(Math.min(...missed) - total)];
}

function Throw({ cast }: { cast: Cast }) {
  const { sizes, faces, total, needed } = cast;
  const bonus = total - faces[0] - faces[1];
  const needs =
    needed.length > 0 ? ROLL.needs(needed.map((least) => (least === UNBEATABLE ? ROLL.onlyCritical : `${least}`))) : "";
  return (
    <div class="throw" role="img" aria-label={`${ROLL.spoken(faces, total)} ${needs}`}>
      <Polyhedron size={sizes?.[0]} face={faces[0]} look="first" />+
      <Polyhedron size={sizes?.[1]} face={faces[1]} look="second" />
      <span class="sum">{bonus !== 0 && signed(bonus)} =</span>
      <span class="sum total">
        <b class={verdictOf(cast)[0]}>{total}</b>
        <span class="note">{needs}</span>
      </span>
    </div>
  );
}

interface RollPaneProps {
  log: readonly LogEntry[];
  cursor: number;
  tableau: Tableau;
  /** The buttons under the dice. */
  children?: ComponentChildren;
}

export function RollPane({ log, cursor, tableau, children }: RollPaneProps) {
  const cast = castAt(log, cursor);
  const roller = tableau.seen.find(({ id }) => id === cast?.who);
  const [look, words] = cast ? verdictOf(cast) : [];
  const verdict = (
    <b key={cast?.thrownAt} class={`sum ${look}`}>
      {words}
    </b>
  );
  return (
    <Pane look="roll-pane" title={roller ? ROLL.title(shortName(roller)) : ROLL.dice} aside={verdict}>
      <div class="felt">{cast && <Throw key={cast.thrownAt} cast={cast} />}</div>
      <div class="answers">{children}</div>
    </Pane>
  );
}
