import { effect } from "@preact/signals";
import { ageAt } from "../../shared/content/ages.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { FIELDS } from "../../shared/content/technologies.ts";
import { sum, totalOf } from "../../shared/kernel/counts.ts";
import { columnOf, type Hex, rowOf } from "../../shared/kernel/hex.ts";
import type { View } from "../../shared/model/game.ts";
import { fieldOfStudy, isResearchOpen } from "../../shared/rules/research/progress.ts";
import { maxLife } from "../../shared/rules/tribe/effects.ts";
import { populationOf, travellersOf } from "../../shared/rules/tribe/people.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { crewsOf, idleIn } from "../../shared/rules/work/crews.ts";
import { RESOURCES } from "../../shared/vocabulary/goods.ts";
import { jobName, partyName } from "../store/names.ts";
import { currentView } from "../store/session.ts";
import { FRAME, PHASE_NAMES } from "../text/frame.ts";
import { wareText } from "../text/words.ts";
import { announce } from "./speech.ts";
import { SPOKEN } from "./text.ts";

/** Where a hex lies from home, in presses of the arrow keys. */
export function bearingOf({ me }: View, hex: Hex): string {
  const home = me.settlements[0]?.hex ?? me.parties[0]?.hex ?? hex;
  return SPOKEN.bearing(columnOf(hex) - columnOf(home), rowOf(hex) - rowOf(home));
}

function workOf(view: View): string[] {
  const { me } = view;
  const crews = crewsOf(view);
  return me.parties
    .flatMap((party) => {
      const name = me.parties.length > 1 ? partyName(view, party) : "";
      return crews
        .filter((crew) => crew.party === party.id)
        .map((crew) => SPOKEN.crew(name, jobName(view, crew), crew.workers));
    })
    .concat(SPOKEN.idle(sum(me.parties, (party) => totalOf(idleIn(party, crews)))));
}

/** All that a glance at the table tells, a fact at a time. */
function factsOf(view: View): string[] {
  const { me, board } = view;
  const field = isResearchOpen(view) && fieldOfStudy(view);
  return [
    FRAME.turn(board.turn),
    me.phase === "wonders" ? FRAME.waiting : PHASE_NAMES[me.phase],
    SPOKEN.age(ageAt(me.age).name, me.xp),
    ...RESOURCES.filter((good, index) => me.stock[good] || index < 3 + me.age).map((good) =>
      wareText(good, me.stock[good] ?? 0),
    ),
    SPOKEN.people(populationOf(me), maxLife(me)),
    SPOKEN.power(me.power),
    ...(isPast(me, "work") ? [] : workOf(view)),
    ...me.projects.map(({ kind, progress }) => SPOKEN.project(BUILDINGS[kind].name, progress)),
    ...travellersOf(me)
      .filter(({ away, march }) => away || march)
      .map((party) =>
        SPOKEN.party(
          partyName(view, party),
          bearingOf(view, party.hex),
          party.march && bearingOf(view, party.march.to),
        ),
      ),
    ...(field ? [SPOKEN.study(FIELDS[field].name)] : []),
  ];
}

const say = (facts: string[]): void => announce(facts.map((fact) => `${fact}.`).join(" "));

export const sayStanding = (): void => say(factsOf(currentView()));

/** Says whatever has changed, after each order and each turn. */
export function narrateGame(): () => void {
  let known: string[] = [];
  return effect(() => {
    const facts = factsOf(currentView());
    say(facts.filter((fact) => !known.includes(fact)));
    known = facts;
  });
}
