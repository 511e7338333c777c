import { sourceDie } from "../../shared/resolvers/trial/figures.ts";
import type { Seeker } from "../../shared/resolvers/trial/types.ts";
import { HIGHEST_TIER, type Nature, RESPONSES, SOURCES } from "../../shared/vocabulary/trials.ts";
import { Polyhedron } from "../conflict/polyhedron.tsx";
import { NATURE_NAMES, TRIAL } from "./text.ts";

/** The seven dice. With `lit`, the rest are dimmed. */
export function NatureDice({ seeker, lit }: { seeker: Seeker; lit?: readonly Nature[] | undefined }) {
  const die = (nature: Nature, size: number, look: string, hits = 0) => (
    <li key={nature} class={lit && !lit.includes(nature) ? "dim" : ""}>
      <Polyhedron size={size} face={size} look={look} />
      <span>{NATURE_NAMES[nature]}</span>
      <span class="unseen">d{size}</span>
      {hits > 0 && <b class="bad">{TRIAL.hits(hits)}</b>}
    </li>
  );
  return (
    <div class="natures">
      <ul>{SOURCES.map((source) => die(source, sourceDie(seeker, source), "first", seeker.hits[source]))}</ul>
      <ul>{RESPONSES.map((response) => die(response, seeker.natures[response], "second"))}</ul>
    </div>
  );
}

export const Pips = ({ lit, of = HIGHEST_TIER, label }: { lit: number; of?: number; label: string }) => (
  <span class="tier-pips" role="img" aria-label={label}>
    {Array.from({ length: of }, (_, index) => (
      <i key={index} class={index < lit ? "lit" : ""} />
    ))}
  </span>
);
