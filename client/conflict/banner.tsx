import type { ComponentChildren } from "preact";
import { POWER_BONUS } from "../../shared/resolvers/fabula/checks.ts";
import { type ConflictView, ownIn, type Seen } from "../../shared/resolvers/fabula/view.ts";
import { consultOn } from "../codex/consult.ts";
import type { Shades } from "../map/picture.ts";
import { BANNER } from "../text/conflict.ts";
import { Gem, Icon, Tick } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { Control } from "./controls.tsx";
import { Portrait } from "./portrait.tsx";
import { shortName } from "./short-name.ts";
import { SYMBOLS } from "./symbols.ts";
import type { Tableau } from "./tableau.ts";

interface TurnOrderProps {
  view: ConflictView;
  tableau: Tableau;
  shades: Shades;
  acting: string | undefined;
  /** Allies who could take the turn instead. */
  ready: readonly string[];
  onActor(id: string): void;
}

export function TurnOrder({ view, tableau, shades, acting, ready, onActor }: TurnOrderProps) {
  const present = tableau.seen.filter(({ out }) => out === null).toSorted((one, other) => one.order - other.order);
  // After a free action an ally has acted and is still to act, and so has a champion with turns left.
  const isDone = ({ id, acted }: Seen) => acted && id !== acting && !ready.includes(id) && !ownIn(view, id)?.turnsLeft;
  const token = (figure: Seen) => {
    const face = (
      <>
        <Portrait figure={figure} shades={shades} />
        {(isDone(figure) || ownIn(view, figure.id)?.posted) && <Tick />}
        <span class="token-name">{shortName(figure)}</span>
      </>
    );
    return (
      <li key={figure.id} class={figure.id === acting ? "acting" : ""}>
        {ready.includes(figure.id) ? (
          <Control
            look="token"
            label={BANNER.actWith(figure.name)}
            pressed={figure.id === acting}
            onClick={() => onActor(figure.id)}
          >
            {face}
          </Control>
        ) : (
          <span class="token">{face}</span>
        )}
      </li>
    );
  };
  const queue = (title: string, look: string, figures: Seen[]) =>
    figures.length > 0 && (
      <div class={`queue ${look}`}>
        <h3>{title}</h3>
        <ol aria-label={title}>{figures.map(token)}</ol>
      </div>
    );
  return (
    <div class="turn-order">
      <h3 class="round">{BANNER.round(tableau.round)}</h3>
      {queue(
        BANNER.yetToAct,
        "waiting",
        present.filter((figure) => !isDone(figure)),
      )}
      {queue(BANNER.acted, "done", present.filter(isDone))}
    </div>
  );
}

interface PurseProps {
  name: string;
  hint: string;
  amount: number;
  children: ComponentChildren;
}

export const Purse = ({ name, hint, amount, children }: PurseProps) => (
  <button type="button" class="explains purse" {...tip(`${name}. ${hint}`)} onClick={consultOn(name)}>
    <span class="note">
      {name}
      <span class="unseen">: </span>
    </span>
    <b>
      {amount} {children}
    </b>
  </button>
);

export function Purses({ view, tableau }: { view: ConflictView; tableau: Tableau }) {
  const heroes = tableau.seen.filter(({ id, role }) => role === "hero" && ownIn(view, id));
  return (
    <div class="purses">
      {heroes.map(({ id, vitals }) => (
        <Purse key={id} name={BANNER.fabula} hint={BANNER.fabulaHint} amount={vitals?.points ?? 0}>
          <Icon path={SYMBOLS.fabula} tint="gold" />
        </Purse>
      ))}
      {view.side === "heroes" && (
        <Purse name={BANNER.power} hint={BANNER.powerHint(POWER_BONUS)} amount={view.power}>
          <Gem lit={view.power > 0} />
        </Purse>
      )}
      {view.settings.superiority && (
        <Purse name={BANNER.superiority} hint={BANNER.superiorityHint} amount={view.superiority}>
          <Icon path={SYMBOLS.superiority} tint="gold" />
        </Purse>
      )}
    </div>
  );
}
