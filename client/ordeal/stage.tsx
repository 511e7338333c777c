import type { ComponentChildren } from "preact";
import { type OrdealKind, scriptOf } from "../../shared/content/ordeals.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import type { View } from "../../shared/model/game.ts";
import { POWER_BONUS } from "../../shared/resolvers/fabula/checks.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { Purse } from "../conflict/banner.tsx";
import { DuelScreen } from "../duel/duel-screen.tsx";
import { BANNER } from "../text/conflict.ts";
import { FRAME } from "../text/frame.ts";
import { TrialScreen } from "../trial/trial-screen.tsx";
import { Gem } from "../widgets/icon.tsx";
import { ResultPanel, StageFrame } from "./frame.tsx";
import { lookOf, ordealLook } from "./kinds.ts";
import type { OrdealProps } from "./look.ts";
import { ordealSentences } from "./text.ts";

interface Staging<Kind extends OrdealKind = OrdealKind> {
  /** Fills the two rows under the banner. Focus goes to its `data-default`. */
  Screen(props: OrdealProps<Kind>): ComponentChildren;
}

const STAGINGS: { [Kind in OrdealKind]: Staging<Kind> } = {
  trial: { Screen: TrialScreen },
  duel: { Screen: DuelScreen },
};

interface StageProps {
  /** Of the god who faces it. */
  view: View;
  choose: OrdealProps["choose"];
  /** At the end of the banner. */
  tools: ComponentChildren;
  /** Under the result. */
  farewell: ComponentChildren;
  /** For an onlooker, who can put it aside and needs no hint. */
  onEscape?: () => void;
}

/** The scenery and banner that every ordeal shares, around the screen of its kind. */
export function OrdealStage({ view, choose, tools, farewell, onEscape }: StageProps) {
  const { me, atlas, board, seat, ordeal: seen } = view;
  if (!me.ordeal || !seen) return null;
  const { ordeal, hex, result } = me.ordeal;
  const script = scriptOf(ordeal);
  const { place } = lookOf(ordeal.kind);
  const { Screen }: Staging = STAGINGS[ordeal.kind];
  const { emblem, shades } = heraldryAt(view, seat);
  const ground = terrainAt(atlas.terrain, hex) ?? "plains";
  const [home = ground] = script.terrains;
  // A tale of the water is shown by it, even from the bank.
  const terrain = home !== "river" && script.terrains.includes(ground) ? ground : home;
  const finale =
    result &&
    ((tale: ComponentChildren) => (
      <ResultPanel hasWon={result.hasWon} sentences={ordealSentences(result)} farewell={farewell}>
        {tale}
      </ResultPanel>
    ));
  return (
    <StageFrame
      setting={{ terrain, place: place(script), seed: hex }}
      onEscape={onEscape}
      icon={emblem}
      shades={shades}
      title={script.name}
      note={[ordealLook(ordeal).kind, TERRAINS[terrain].name, FRAME.turn(board.turn)].join(" · ")}
      tools={
        <>
          <div class="purses">
            <Purse name={BANNER.power} hint={BANNER.powerHint(POWER_BONUS)} amount={me.power}>
              <Gem lit={me.power > 0} />
            </Purse>
          </div>
          {tools}
        </>
      }
    >
      <Screen
        seen={seen}
        script={script}
        shades={shades}
        isFirst={!onEscape && me.ordealsMet.filter((key) => key.startsWith(ordeal.kind)).length <= 1}
        choose={choose}
        finale={finale}
      />
    </StageFrame>
  );
}
