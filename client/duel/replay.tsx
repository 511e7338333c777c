import type { Duel, Fighter, Side } from "../../shared/resolvers/duel/types.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { ResultPanel, StageFrame } from "../ordeal/frame.tsx";
import { type ChampionRaid, endSpectacle } from "../store/happenings.ts";
import { currentView } from "../store/session.ts";
import { godName, lineFor } from "../text/events.ts";
import { BATTLE, QUESTIONS } from "../text/phases.ts";
import { Button } from "../widgets/button.tsx";
import { DuelBoard } from "./board.tsx";
import { DUEL_ICONS, DUEL_SHADES } from "./icons.ts";
import { CHAMPIONS } from "./text.ts";

/** Two champions may both be called Warrior. */
function toldApart(duel: Duel, own: Side): Duel {
  const [first, second] = duel.fighters;
  if (first.duellist.name !== second.duellist.name) return duel;
  const named = (fighter: Fighter, side: Side): Fighter => {
    const name = (side === own ? CHAMPIONS.own : CHAMPIONS.theirs)(fighter.duellist.name);
    return { ...fighter, duellist: { ...fighter.duellist, name } };
  };
  return { ...duel, fighters: [named(first, 0), named(second, 1)] };
}

/** Shows the duel that settled a raid. */
export function DuelReplay({ event }: { event: ChampionRaid }) {
  const view = currentView();
  const { attacker, defender, duel, hex } = event;
  const own = attacker === view.seat ? 0 : 1;
  const carryOn = (look: string) => (
    <Button look={look} isDefault={look === "gold"} onClick={endSpectacle}>
      {QUESTIONS.carryOn}
    </Button>
  );
  return (
    <StageFrame
      setting={{ terrain: terrainAt(view.atlas.terrain, hex) ?? "plains", place: "camp", seed: hex }}
      icon={DUEL_ICONS.duel}
      shades={DUEL_SHADES}
      title={BATTLE.raid(godName(view, attacker), godName(view, defender))}
      note={CHAMPIONS.subtitle}
      onEscape={endSpectacle}
      tools={carryOn("auto")}
    >
      <DuelBoard
        duel={toldApart(duel, own)}
        own={own}
        shades={[heraldryAt(view, attacker).shades, heraldryAt(view, defender).shades]}
        opening={null}
        choose={() => {}}
        finale={(lastWords) => (
          <ResultPanel
            hasWon={duel.ending?.loser !== own}
            sentences={[lineFor(view, event).text]}
            farewell={carryOn("gold")}
          >
            <p class="muted">{lastWords}</p>
          </ResultPanel>
        )}
      />
    </StageFrame>
  );
}
