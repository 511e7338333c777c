import { ageAt, VICTORY_XP } from "../../shared/content/ages.ts";
import { RACES } from "../../shared/content/races.ts";
import { WONDERS } from "../../shared/content/wonders.ts";
import { isOver, type PublicView, type Standing } from "../../shared/model/game.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { ACTIVITIES } from "../text/diplomacy.ts";
import { STANDINGS } from "../text/frame.ts";
import { WATCH } from "../text/watch.ts";
import { listOf } from "../text/words.ts";
import { Meter } from "../widgets/controls.tsx";
import { Tick } from "../widgets/icon.tsx";
import { Row } from "../widgets/row.tsx";
import { homeOf } from "./picture.ts";

function Doing({ view: { board, doing }, seat }: { view: PublicView; seat: number }) {
  const [standing, activity] = [board.standings[seat], doing[seat]];
  if (standing?.out) return <span class="muted">{STANDINGS.out}</span>;
  if (standing?.ai) return <span class="muted">{WATCH.ai}</span>;
  if (!activity || isOver(board)) return null;
  return (
    <span class={activity === "wonders" ? "good" : "gilt"}>
      {activity === "wonders" && <Tick />} {ACTIVITIES[activity]}
    </span>
  );
}

/** Every god, the leader first. */
export function Standings({ view, onLook }: { view: PublicView; onLook: (seat: number) => void }) {
  const { standings, outcome } = view.board;
  const rank = (seat: number, { xp, out }: Standing) => (seat === outcome?.winner ? 0.5 : 0) + (out ? -1 : xp);
  const ranked = [...standings.entries()].sort((one, other) => rank(...other) - rank(...one));
  return (
    <section class="watch-standings" aria-label={STANDINGS.title}>
      <h2>{STANDINGS.title}</h2>
      {ranked.map(([seat, standing]) => {
        const { name, race, age, xp, hero, wonders } = standing;
        const { emblem, shades } = heraldryOf(standing);
        return (
          <Row
            key={seat}
            icon={emblem}
            shades={shades}
            lit={seat === outcome?.winner}
            name={name}
            note={[STANDINGS.line(RACES[race].name, ageAt(age).name), ...(hero ? [WATCH.hero(hero)] : [])].join(" · ")}
            footer={
              <>
                <div class="line">
                  <Meter share={xp / VICTORY_XP} />
                  <b class="gilt">
                    {xp} {STANDINGS.xp}
                  </b>
                </div>
                {wonders.length > 0 && (
                  <p class="muted">
                    {STANDINGS.wonders}: {listOf(wonders.map((wonder) => WONDERS[wonder].name))}
                  </p>
                )}
              </>
            }
          >
            <Doing view={view} seat={seat} />
            {homeOf(view, seat) !== undefined && (
              <button type="button" class="button" aria-label={WATCH.lookAt(name)} onClick={() => onLook(seat)}>
                {WATCH.look}
              </button>
            )}
          </Row>
        );
      })}
    </section>
  );
}
