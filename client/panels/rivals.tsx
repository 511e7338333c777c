import { ageAt } from "../../shared/content/ages.ts";
import { GOALS } from "../../shared/content/goals.ts";
import { RACES } from "../../shared/content/races.ts";
import { WONDERS } from "../../shared/content/wonders.ts";
import type { Standing } from "../../shared/model/game.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { ICONS, WONDER_ICONS } from "../art/icons.ts";
import { dialog } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { STANDINGS } from "../text/frame.ts";
import { listOf } from "../text/words.ts";
import { Button } from "../widgets/button.tsx";
import { Icon, Medallion } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";

const Deeds = ({ standing: { name, goals, wonders } }: { standing: Standing }) => (
  <>
    <b>{name}</b>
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

export function openTrade(seat: number): void {
  dialog.value = { kind: "trade", seat };
}

/** Every god, the leader first. */
export function StandingsList({ trading = false }: { trading?: boolean }) {
  const { board, seat: mine, doing, briefing } = currentView();
  const rank = (seat: number, { xp, out }: Standing) => (seat === board.outcome?.winner ? 0.5 : 0) + (out ? -1 : xp);
  const ranked = [...board.standings.entries()].sort((a, b) => rank(...b) - rank(...a));
  return (
    <ol class="standings">
      {ranked.map(([seat, standing]) => {
        const { name, race, age, xp, out, ai, wonders } = standing;
        const isAwaited = ai === null && seat !== mine && doing[seat] !== "wonders";
        return (
          <li key={seat} class={`${seat === mine ? "mine" : ""} ${out ? "out" : ""}`}>
            <button type="button" class="explains row-title" {...tip(<Deeds standing={standing} />)}>
              <Medallion
                icon={heraldryAt(currentView(), seat).emblem}
                shades={heraldryAt(currentView(), seat).shades}
                size="small"
              />
              <span>
                <b>{name}</b> {seat === mine && <span class="muted">({STANDINGS.you})</span>}
                {wonders.map((wonder) => (
                  <Icon key={wonder} path={WONDER_ICONS[wonder]} tint="gold" />
                ))}
                <span class="note">
                  {out
                    ? STANDINGS.out
                    : isAwaited
                      ? STANDINGS.thinking
                      : STANDINGS.line(RACES[race].name, ageAt(age).name)}
                </span>
              </span>
            </button>
            {trading && briefing.contacts.some((contact) => contact.seat === seat) && (
              <Button
                look="square"
                label={STANDINGS.trade(name)}
                hint={STANDINGS.trade(name)}
                onClick={() => openTrade(seat)}
              >
                <Icon path={ICONS.trade} />
              </Button>
            )}
            <b class="gilt">
              {xp} <small>{STANDINGS.xp}</small>
            </b>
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
