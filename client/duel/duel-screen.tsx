import type { OrdealProps } from "../ordeal/look.ts";
import { DuelBoard } from "./board.tsx";
import { DUEL_SHADES } from "./icons.ts";
import { DUEL } from "./text.ts";

export const DuelScreen = ({ seen: duel, script, shades, isFirst, choose, finale }: OrdealProps<"duel">) => (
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
