import { ageAt } from "../../../shared/content/ages.ts";
import { DUNGEONS } from "../../../shared/content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { totalOf } from "../../../shared/kernel/counts.ts";
import type { Adventure, AdventureResult } from "../../../shared/model/hero.ts";
import type { ConflictView } from "../../../shared/resolvers/fabula/view.ts";
import { adventureAnswers } from "../../../shared/rules/adventure/conflicts.ts";
import { describePeril } from "../../../shared/rules/adventure/perils.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { heraldryOf } from "../../art/heraldry.ts";
import { ConflictScreen } from "../../conflict/conflict-screen.tsx";
import { delveText } from "../../store/names.ts";
import { act, currentView } from "../../store/session.ts";
import { FRAME } from "../../text/frame.ts";
import { RESULT } from "../../text/hero.ts";
import { resultSentences } from "../../text/hero-events.ts";
import { AnswerButton } from "../answer-button.tsx";

/** Joins the conflict screen to the game. */
export function AdventureScreen({ adventure, conflict }: { adventure: Adventure; conflict: ConflictView }) {
  const { me, atlas, board, seat } = currentView();
  const { peril, encounter, hex, site, bout, result } = adventure;
  const { name, terrains } = CONFLICT_ENCOUNTERS[encounter];
  const ground = terrainAt(atlas.terrain, hex) ?? "plains";
  // An encounter that belongs by the water is painted there, though its site lies on the bank.
  const terrain = terrains.includes(ground) ? ground : (terrains.find((id) => TERRAINS[id].water) ?? ground);
  const where = peril.kind === "dungeon" ? DUNGEONS[peril.dungeon].name : TERRAINS[terrain].name;
  return (
    <ConflictScreen
      key={`${site} ${bout}`}
      {...heraldryOf(seat)}
      conflict={conflict}
      title={name}
      subtitle={[where, ageAt(me.age).name, FRAME.turn(board.turn)].join(" · ")}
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
      <div class="actions">
        {adventureAnswers(view).map((choice) => (
          <AnswerButton key={choice} choice={choice} hint={choice === "tent" ? RESULT.tentTip : undefined}>
            {choice === "done" && !result.isCleared ? RESULT.leave : RESULT.answers[choice]}
          </AnswerButton>
        ))}
      </div>
    </div>
  );
}
