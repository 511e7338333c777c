import { ageAt } from "../../shared/content/ages.ts";
import { GOALS } from "../../shared/content/goals.ts";
import { RACES } from "../../shared/content/races.ts";
import { TEMPERAMENTS } from "../../shared/content/temperaments.ts";
import { WONDERS } from "../../shared/content/wonders.ts";
import { isOver, type Standing } from "../../shared/model/game.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { ICONS, WONDER_ICONS } from "../art/icons.ts";
import "../styles/diplomacy.css";
import { SeatCompany } from "../company/seat-company.tsx";
import { openParley } from "../store/parley.ts";
import { openTab } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { ACTIVITIES, PARLEY, RAIDS } from "../text/diplomacy.ts";
import { godName } from "../text/events.ts";
import { STANDINGS } from "../text/frame.ts";
import { CUSTOM } from "../text/pages.ts";
import { listOf } from "../text/words.ts";
import { Button } from "../widgets/button.tsx";
import { Icon, Medallion, Tick } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { PactTags } from "./pacts.tsx";

const peopleOf = ({ race, age }: Standing): string => STANDINGS.line(RACES[race].name, ageAt(age).name);

const Deeds = ({ standing, standing: { name, goals, wonders, ai, temperament } }: { standing: Standing }) => (
  <>
    <b>{name}</b>
    <p>{peopleOf(standing)}</p>
    {ai && (
      <p>
        {CUSTOM.levels[ai]} · {TEMPERAMENTS[temperament].name}. {TEMPERAMENTS[temperament].text}
      </p>
    )}
    <p>
      {STANDINGS.goals}: {goals.map((goal) => GOALS[goal].name).join("; ") || "–"}
    </p>
    {wonders.length > 0 && (
      <p>
        {STANDINGS.wonders}: {listOf(wonders.map((wonder) => WONDERS[wonder].name))}
      </p>
    )}
  </>
);

/** Where several people play, what each is busy with matters more than their race. */
function Status({ seat, standing }: { seat: number; standing: Standing }) {
  const { board, doing, seat: mine } = currentView();
  const activity = doing[seat];
  const isCompany = board.standings.filter(({ ai, out }) => ai === null && !out).length > 1;
  if (standing.out) return <span class="note">{STANDINGS.out}</span>;
  if (!activity || standing.ai !== null || !isCompany || isOver(board) || (seat === mine && activity !== "wonders")) {
    return <span class="note">{peopleOf(standing)}</span>;
  }
  return (
    <span class={`note ${activity === "wonders" ? "good" : "gilt"}`}>
      {activity === "wonders" && <Tick />}
      {ACTIVITIES[activity]}
    </span>
  );
}

function RowButton({ seat }: { seat: number }) {
  const view = currentView();
  return seat === view.seat ? (
    <Button look="square" label={RAIDS.open} hint={RAIDS.open} onClick={() => openTab("wonders")}>
      <Icon path={ICONS.safe} />
    </Button>
  ) : (
    <Button
      look="square"
      label={PARLEY.open(godName(view, seat))}
      hint={PARLEY.openTip}
      onClick={() => openParley(seat)}
    >
      <Icon path={ICONS.trade} />
    </Button>
  );
}

/** Every god, the leader first. */
export function StandingsList({ trading = false }: { trading?: boolean }) {
  const view = currentView();
  const { board, seat: mine, me } = view;
  const rank = (seat: number, { xp, out }: Standing) => (seat === board.outcome?.winner ? 0.5 : 0) + (out ? -1 : xp);
  const ranked = [...board.standings.entries()].sort((a, b) => rank(...b) - rank(...a));
  return (
    <ol class="standings">
      {ranked.map(([seat, standing]) => {
        const { name, xp, out, wonders } = standing;
        const { emblem, shades } = heraldryAt(view, seat);
        return (
          <li key={seat} class={`${seat === mine ? "mine" : ""} ${out ? "out" : ""}`}>
            <button type="button" class="explains row-title" {...tip(<Deeds standing={standing} />)}>
              <Medallion icon={emblem} shades={shades} size="small" />
              <span>
                <b>{name}</b> {seat === mine && <span class="muted">({STANDINGS.you})</span>}
                {standing.ai && <i class="muted nature">{TEMPERAMENTS[standing.temperament].name}</i>}
                {wonders.map((wonder) => (
                  <Icon key={wonder} path={WONDER_ICONS[wonder]} tint="gold" />
                ))}
                {standing.title && <i class="note gilt">{standing.title}</i>}
                <Status seat={seat} standing={standing} />
              </span>
            </button>
            {trading && !out && !me.out && !isOver(board) && <RowButton seat={seat} />}
            <b class="gilt">
              {xp} <small>{STANDINGS.xp}</small>
            </b>
            {trading && <SeatCompany seat={seat} />}
            {trading && <PactTags seat={seat} ofOthers />}
          </li>
        );
      })}
    </ol>
  );
}

export const Rivals = () => (
  <section aria-label={STANDINGS.title}>
    <h3>{STANDINGS.title}</h3>
    <StandingsList trading />
  </section>
);
