import { BOUTS, boutScript } from "../../shared/content/duels/games.ts";
import type { Hex } from "../../shared/kernel/hex.ts";
import { championOf } from "../../shared/rules/duels/champions.ts";
import { arenaBy, arenasIn, hasDuels, nextBout } from "../../shared/rules/duels/commands.ts";
import { ordealOdds } from "../../shared/rules/ordeals/odds.ts";
import { escortOf } from "../../shared/rules/tribe/people.ts";
import { ORDEAL } from "../ordeal/text.ts";
import { FAIR_ODDS, partyFor } from "../panels/hex/actors.ts";
import { chosenHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { rewardText } from "../text/lines.ts";
import { HEX } from "../text/phases.ts";
import { percent } from "../text/words.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Row } from "../widgets/row.tsx";
import { DUEL_ICONS, DUEL_SHADES } from "./icons.ts";
import { duelStakes } from "./look.ts";
import { GAMES } from "./text.ts";

/** The next bout, on the card of any hex of a settlement that has a Colosseum. */
export function GamesRow({ hex }: { hex: Hex }) {
  const view = currentView();
  const { me, board } = view;
  if (!hasDuels(view) || !arenasIn(view).some(({ hexes }) => hexes.includes(hex))) return null;
  const escort = escortOf(me);
  const party = escort && arenaBy(view, escort) ? escort : partyFor((one) => arenaBy(view, one) !== undefined);
  const script = boutScript(me.games.bout, me.games.season);
  const odds = party && ordealOdds(view, party, nextBout(view));
  const details = (
    <>
      {odds?.ok && party && (
        <p class={odds.value >= FAIR_ODDS ? "good" : "bad"}>
          <b>{ORDEAL.chance(percent(odds.value), championOf(me, [party], board.turn).duellist.name)}</b>
        </p>
      )}
      <p class="gilt">
        {HEX.reward}: {rewardText(script.reward)}
      </p>
      <p>{duelStakes(script)}</p>
    </>
  );
  return (
    <Row
      icon={DUEL_ICONS.duel}
      shades={DUEL_SHADES}
      name={GAMES.title(script.name)}
      note={GAMES.note(me.games.bout + 1, BOUTS)}
      footer={details}
    >
      {party && (
        <CommandButton
          command={{ type: "games", party: party.id }}
          look="gold"
          after={() => {
            chosenHex.value = null;
          }}
        >
          {GAMES.enter}
        </CommandButton>
      )}
    </Row>
  );
}
