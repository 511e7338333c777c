import { ageAt } from "../../../shared/content/ages.ts";
import { DUNGEONS } from "../../../shared/content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { TENT_IP } from "../../../shared/content/fabula/items.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { totalOf } from "../../../shared/kernel/counts.ts";
import type { Adventure, AdventureResult } from "../../../shared/model/hero.ts";
import type { ConflictView } from "../../../shared/resolvers/fabula/view.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { adventureAnswers } from "../../../shared/rules/adventure/conflicts.ts";
import { describePeril } from "../../../shared/rules/adventure/perils.ts";
import { DANGER_OF_REST } from "../../../shared/rules/hero/aftermath.ts";
import { heroStats } from "../../../shared/rules/hero/stats.ts";
import { travellerOf } from "../../../shared/rules/tribe/people.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { delveText } from "../../store/names.ts";
import { act, currentView } from "../../store/session.ts";
import { FRAME } from "../../text/frame.ts";
import { PERIL, RESULT } from "../../text/hero.ts";
import { resultSentences } from "../../text/hero-events.ts";
import { AnswerButton } from "../answer-button.tsx";

/** Joins the conflict screen to the game. */
export function AdventureScreen({ adventure, conflict }: { adventure: Adventure; conflict: ConflictView }) {
  const { me, atlas, board, seat } = currentView();
  const { peril, encounter, hex, site, bout, result } = adventure;
  const { name, text, terrains } = CONFLICT_ENCOUNTERS[encounter];
  const ground = terrainAt(atlas.terrain, hex) ?? "plains";
  // An encounter that belongs by the water is painted there, though its site lies on the bank.
  const terrain = terrains.includes(ground) ? ground : (terrains.find((id) => TERRAINS[id].water) ?? ground);
  const danger = peril.kind === "dungeon" ? DUNGEONS[peril.dungeon].danger : null;
  const where = peril.kind === "dungeon" ? DUNGEONS[peril.dungeon].name : TERRAINS[terrain].name;
  return (
    <ConflictScreen
      key={`${site} ${bout}`}
      {...heraldryAt({ board }, seat)}
      conflict={conflict}
      title={name}
      subtitle={[where, ageAt(me.age).name, FRAME.turn(board.turn)].join(" · ")}
      story={danger?.encounter === encounter ? PERIL.ambush(danger.name, text) : text}
      terrain={terrain}
      place={
        peril.kind !== "conflict" ? peril.kind : describePeril(peril).level > 1 || site % 2 === 0 ? "ruin" : "wild"
      }
      seed={site + bout}
      onChoose={(choice) => act({ type: "conflict", choice })}
      onAuto={() => act({ type: "answer", choice: "auto" })}
      ending={result && <Result adventure={adventure} result={result} />}
    />
  );
}

function Result({ adventure, result }: { adventure: Adventure; result: AdventureResult }) {
  const view = currentView();
  const answers = adventureAnswers(view);
  const party = travellerOf(view.me, adventure.party);
  const sheet = party && heroWith(view.me, party)?.sheet;
  const hasWon = result.winner === "heroes";
  const isUnhurt = totalOf(result.lost) === 0 && !result.fallen;
  return (
    <div class="panel result">
      <h2>{hasWon ? RESULT.won : result.how === "flight" ? RESULT.fled : RESULT.lost}</h2>
      <hr />
      {[...resultSentences(result), ...(isUnhurt ? [RESULT.nobodyFell] : [])].map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {!result.isCleared && <p class="gilt">{delveText(view, adventure.site, adventure.peril)}</p>}
      {answers.includes("onward") && (
        <>
          <p class="note">
            {PERIL.dangerHint} {answers.includes("tent") && RESULT.tentTerms(TENT_IP, DANGER_OF_REST)}
          </p>
          {sheet && <p>{RESULT.left(sheet, heroStats(sheet))}</p>}
        </>
      )}
      <div class="actions">
        {answers.map((choice) => (
          <AnswerButton key={choice} choice={choice}>
            {choice === "done" && !result.isCleared ? RESULT.leave : RESULT.answers[choice]}
          </AnswerButton>
        ))}
      </div>
    </div>
  );
}
