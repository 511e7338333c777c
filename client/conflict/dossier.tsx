import { keysOf } from "../../shared/kernel/counts.ts";
import { nextTier } from "../../shared/resolvers/fabula/knowledge.ts";
import { movesOpenTo } from "../../shared/resolvers/fabula/legality.ts";
import { dieOf } from "../../shared/resolvers/fabula/stats.ts";
import { type ConflictView, ownIn, type Seen } from "../../shared/resolvers/fabula/view.ts";
import { ATTRIBUTES, STATUS_ATTRIBUTES } from "../../shared/vocabulary/fabula/basics.ts";
import { boonText } from "../text/boons.ts";
import {
  AFFINITIES,
  ATTRIBUTE_NAMES,
  CARD,
  capitalised,
  DOSSIER,
  FORECAST,
  STATUS_NAMES,
  UNKNOWN,
} from "../text/conflict.ts";
import { usePatron } from "./patrons.ts";

export function standingOf({ vitals, role, side }: Seen): string {
  if (!vitals) return CARD.unstudied;
  const rank = vitals.rank === "soldier" ? "" : ` ${vitals.rank}`;
  return `${side === "heroes" ? CARD.role(role) : capitalised(vitals.species) + rank} · ${CARD.level(vitals.level)}`;
}

const Fact = ({ name, items }: { name: string; items: readonly (string | undefined)[] }) =>
  items.some(Boolean) ? (
    <p>
      <span class="muted">{name}:</span> {items.join(", ")}
    </p>
  ) : null;

/** Everything that is known of a combatant. */
export function Dossier({ view, figure }: { view: ConflictView; figure: Seen }) {
  const own = ownIn(view, figure.id);
  const patron = usePatron(figure);
  const dice = ATTRIBUTES.map((attribute) => {
    const size = own ? dieOf(own, attribute) : figure.attributes?.[attribute];
    return `${ATTRIBUTE_NAMES[attribute].short} ${size ? FORECAST.die(size) : UNKNOWN}`;
  });
  const moves = figure.moves.map(({ id, name, text }) => <Fact key={id} name={name} items={[text]} />);
  const posted = own?.posted && movesOpenTo(view, own).find(({ id }) => id === own.posted?.move);
  return (
    <>
      <b class="gilt">{figure.name}</b>
      <p class="muted">{standingOf(figure)}</p>
      <Fact name={DOSSIER.god} items={[patron?.name]} />
      <p>{dice.join(" · ")}</p>
      <p>{DOSSIER.defences(figure.defense ?? UNKNOWN, figure.magicDefense ?? UNKNOWN)}</p>
      {keysOf(AFFINITIES).map((affinity) => (
        <Fact
          key={affinity}
          name={AFFINITIES[affinity].name}
          items={keysOf(figure.affinities).filter((type) => figure.affinities[type] === affinity)}
        />
      ))}
      <Fact name={DOSSIER.shrugs} items={figure.immunities} />
      <Fact name={CARD.crisis} items={figure.crisis ? [DOSSIER.crisis] : []} />
      {figure.statuses.map((status) => (
        <Fact
          key={status}
          name={STATUS_NAMES[status]}
          items={[DOSSIER.shrinks(STATUS_ATTRIBUTES[status].map((attribute) => ATTRIBUTE_NAMES[attribute].full))]}
        />
      ))}
      {figure.boons.map((boon) => (
        <Fact key={boon.name} name={boon.name} items={[boonText(boon)]} />
      ))}
      {own ? (
        <>
          <Fact name={DOSSIER.holding} items={[own.loadouts[own.loadout]?.name]} />
          <Fact name={DOSSIER.traits} items={own.traits} />
          <Fact name={DOSSIER.posted} items={[posted?.name]} />
          {figure.side === "foes" && moves}
        </>
      ) : (
        <>
          {moves}
          {figure.study < figure.mostStudy && <p class="gilt">{DOSSIER.studyMore(nextTier(figure.study))}</p>}
        </>
      )}
    </>
  );
}
