import type { ComponentChildren } from "preact";
import type { Duel, DuelLine } from "../../shared/resolvers/duel/types.ts";
import { Pane } from "../conflict/controls.tsx";
import { Polyhedron } from "../conflict/polyhedron.tsx";
import { type RolledLine, totalIn } from "./narrate.ts";
import { DUEL, figure } from "./text.ts";

const Cubes = ({ sign, faces, look }: { sign: string; faces: readonly number[]; look: string }) =>
  faces.length > 0 && (
    <>
      {sign}
      <span class="cubes">
        {faces.map((face, index) => (
          <Polyhedron key={index} size={6} face={face} look={look} />
        ))}
      </span>
    </>
  );

function Throw({ rolled, who }: { rolled: RolledLine; who: string }) {
  const { roll, actionValue, needed } = rolled;
  const { plus = [], minus = [], fortune = [] } = roll ?? {};
  const total = totalIn(rolled);
  return (
    <div
      class="throw"
      role="img"
      aria-label={DUEL.spoken(who, total, needed)}
      style={{ "--dice": plus.length + minus.length + fortune.length }}
    >
      <b class="base">{figure(actionValue)}</b>
      <Cubes sign="+" faces={plus} look="first" />
      <Cubes sign="+" faces={fortune} look="lucky" />
      <Cubes sign="−" faces={minus} look="second" />
      <span class="sum">=</span>
      <span class="sum total">
        <b class={total >= needed ? "good" : "bad"}>{figure(total)}</b>
        <span class="note">{DUEL.needed(needed)}</span>
      </span>
    </div>
  );
}

interface DicePaneProps {
  duel: Duel;
  told: readonly DuelLine[];
  /** Lies in the tray until the first dice do. */
  foreword: string | undefined;
  children: ComponentChildren;
}

/** The last roll in sight, and under it the buttons that go on. */
export function DicePane({ duel, told, foreword, children }: DicePaneProps) {
  const rolls = told.filter((one) => "needed" in one);
  const rolled = rolls.at(-1);
  const who = rolled ? duel.fighters[rolled.side].duellist.name : "";
  const title = rolled ? `${who}: ${rolled.kind === "blow" ? rolled.name : DUEL.standing}` : DUEL.dice;
  return (
    <Pane look={rolled ? "roll-pane" : "roll-pane unrolled"} title={title} label={DUEL.dice}>
      <div class="felt">
        {rolled ? <Throw key={rolls.length} rolled={rolled} who={who} /> : <p class="note">{foreword}</p>}
      </div>
      <div class="answers">{children}</div>
    </Pane>
  );
}
