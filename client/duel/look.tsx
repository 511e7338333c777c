import { DUELLISTS } from "../../shared/content/duels/duellists.ts";
import type { DuelScript } from "../../shared/content/duels/script.ts";
import type { OrdealLook, OrdealProps } from "../ordeal/look.ts";
import { fortuneText } from "../ordeal/text.ts";
import { DuelBoard } from "./board.tsx";
import { DUEL_SHADES, duelIcon } from "./icons.ts";
import { DUEL, foeKind } from "./text.ts";

const DuelScreen = ({ seen: duel, script, shades, isFirst, choose, finale }: OrdealProps<"duel">) => (
  <DuelBoard
    duel={duel}
    own={0}
    shades={[shades, DUEL_SHADES]}
    opening={isFirst ? DUEL.hint : script.text}
    choose={choose}
    finale={(lastWords) =>
      finale?.(
        <>
          <p class="muted">{lastWords}</p>
          <p class="tale">{duel.ending?.loser === 1 ? script.won : script.lost}</p>
        </>,
      )
    }
  />
);

export const duelStakes = ({ foe, loss }: DuelScript): string =>
  DUEL.stakes(foe.name ?? DUELLISTS[foe.base].name, foeKind(foe), fortuneText(loss));

export const DUEL_LOOK: OrdealLook<"duel"> = {
  Screen: DuelScreen,
  icon: duelIcon,
  shades: DUEL_SHADES,
  place: ({ bout }) => (bout === undefined ? "ruin" : "arena"),
  enter: DUEL.enter,
  stakes: duelStakes,
};
