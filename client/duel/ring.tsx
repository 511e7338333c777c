import { MOST_ROUNDS } from "../../shared/resolvers/duel/duel.ts";
import type { Stand } from "../../shared/resolvers/duel/figures.ts";
import { type Duel, type DuelLine, other, type Pair, type Side } from "../../shared/resolvers/duel/types.ts";
import type { Shades } from "../map/picture.ts";
import { isPhone } from "../store/settings.ts";
import { Medallion } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { duelIcon } from "./icons.ts";
import { totalIn } from "./narrate.ts";
import { Figures, Gifts, gearText, Hurts } from "./sheet.tsx";
import { DUEL, SHEET } from "./text.ts";

interface RingProps {
  duel: Duel;
  /** The lines in sight. */
  told: readonly DuelLine[];
  isPlaying: boolean;
  /** Stands on the left. */
  own: Side;
  /** By side. */
  shades: Pair<Shades>;
  caption: string | null;
}

const HIGHEST_PHASE = 16;
const PHASES = Array.from({ length: HIGHEST_PHASE + 1 }, (_, step) => HIGHEST_PHASE - step);

interface Figure {
  place: "near" | "far";
  side: Side;
  stand: Stand;
  shades: Shades;
}

function Track({ figures, round }: { figures: Figure[]; round: number }) {
  const now = Math.max(0, ...figures.map(({ stand }) => stand.phase));
  return (
    <section class="phase-track" aria-label={DUEL.track} {...tip(DUEL.trackHint)}>
      <h3>{DUEL.round(round, MOST_ROUNDS)}</h3>
      <div class="phases">
        {PHASES.map((phase) => (
          <span key={phase} class={phase === now ? "now" : phase > now ? "past" : ""} aria-hidden="true">
            {phase}
          </span>
        ))}
        {figures.map(({ place, shades, stand: { duellist, phase } }) => (
          <div
            key={place}
            class={`runner ${place}`}
            role="img"
            aria-label={DUEL.atPhase(duellist.name, phase)}
            style={{ "--step": HIGHEST_PHASE - Math.max(0, Math.min(HIGHEST_PHASE, phase)) }}
          >
            <Medallion icon={duelIcon(duellist.icon)} shades={shades} />
            {phase < 0 && <b>−{-phase}</b>}
          </div>
        ))}
      </div>
    </section>
  );
}

function Callout({ told, side }: { told: DuelLine; side: Side }) {
  if (told.kind === "blow" && told.side !== side && totalIn(told) < told.needed)
    return <span class="callout late">{DUEL.verdicts.blow[0]}</span>;
  if (told.kind === "round" || told.side !== side) return null;
  if (told.kind === "act") return <span class="callout">{told.name}</span>;
  if (told.kind !== "wound") return null;
  return (
    <span class="callout harm">
      {told.damage} {told.majors > 0 && <small>{SHEET.majors(told.majors)}</small>}
    </span>
  );
}

function poseOf(told: DuelLine | undefined, side: Side): string {
  if (!told || told.kind === "round" || told.side !== side) return "";
  if (told.kind === "blow") return "lunging";
  return told.kind === "wound" && told.damage > 0 ? "struck" : "";
}

/** The two fighters and the phase track, as they stood after the last line in sight. */
export function Ring({ duel, told, isPlaying, own, shades, caption }: RingProps) {
  const last = told.at(-1);
  const moment = isPlaying ? (last ?? duel.log?.[0]) : undefined;
  const figures = [own, other(own)].map(
    (side): Figure => ({
      place: side === own ? "near" : "far",
      side,
      stand: { ...duel.fighters[side], ...moment?.bearings[side] },
      shades: shades[side],
    }),
  );
  const { gap } = moment ?? duel;
  const loser = last?.kind === "end" ? last.side : null;
  return (
    <div class="duel-ring" style={{ "--gap": gap }}>
      <Track figures={figures} round={told.filter(({ kind }) => kind === "round").length} />
      {figures.map(({ place, stand }) => (
        <section key={place} class={`panel duellist ${place}`} aria-label={stand.duellist.name}>
          <h3>{stand.duellist.name}</h3>
          <p class="note gear">{gearText(stand.duellist)}</p>
          <Figures stand={stand} />
          <Hurts stand={stand}>{isPhone.value && <Gifts duellist={stand.duellist} />}</Hurts>
          {!isPhone.value && <Gifts duellist={stand.duellist} />}
        </section>
      ))}
      <div class="sand">
        {caption && <p class="opening">{caption}</p>}
        <div class="pair">
          {figures.map(({ place, side, stand, shades: colours }) => (
            <div key={place} class={`blade ${place} ${poseOf(moment, side)} ${loser === side ? "fallen" : ""}`}>
              <Medallion icon={duelIcon(stand.duellist.icon)} shades={colours} />
              {moment && <Callout key={told.length} told={moment} side={side} />}
            </div>
          ))}
        </div>
        <p class="apart">{[DUEL.gaps[gap], DUEL.lights[duel.light]].filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}
