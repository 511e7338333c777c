import { duellistOf } from "../../content/duels/duellists.ts";
import { BOUTS, GAMES_INTERVAL } from "../../content/duels/games.ts";
import type { DuelScript } from "../../content/duels/script.ts";
import type { Games } from "../../model/prowess.ts";
import { UNHURT } from "../../resolvers/duel/figures.ts";
import type { Corner, DuelSetup } from "../../resolvers/duel/types.ts";
import { granted } from "../../vocabulary/fabula/ruling.ts";
import type { OrdealRule } from "../ordeals/rule.ts";
import { championOf, markChampion } from "./champions.ts";

export function setupAgainst(
  { foe, tactic, light }: Pick<DuelScript, "foe" | "tactic" | "light">,
  ours: Pick<Corner, "duellist" | "wounds" | "power">,
): DuelSetup {
  const theirs = { duellist: duellistOf(foe), wounds: UNHURT, tactic, power: 0, isAsked: false };
  return { corners: [{ ...ours, tactic: "measured", isAsked: true }, theirs], light };
}

const gamesAfter = ({ season, bout }: Games, hasWon: boolean, turn: number): Games =>
  hasWon && bout + 1 < BOUTS
    ? { season, bout: bout + 1, opens: turn + 1 }
    : { season: season + 1, bout: 0, opens: turn + GAMES_INTERVAL };

export const DUEL_RULE: OrdealRule<"duel"> = {
  setUp: ({ me, board }, party, script) =>
    granted(setupAgainst(script, { ...championOf(me, [party], board.turn), power: me.power })),
  settle({ me, board }, party, script, { hasWon, after: [ours] }) {
    if (script.bout !== undefined) me.games = gamesAfter(me.games, hasWon, board.turn);
    return { notes: markChampion(me, [party], ours, board.turn), ...(!hasWon && { loss: script.loss }) };
  },
  risk: ({ loss }) => loss,
};
