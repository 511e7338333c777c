import { type Game, isOver } from "../model/game.ts";
import { workOnInvention } from "../rules/adventure/invent.ts";
import { answerRallies, settleJoints } from "../rules/joint/closing.ts";
import { fightAssaults } from "../rules/placed/attacks.ts";
import { stirPlaced } from "../rules/placed/closing.ts";
import { stirQuests } from "../rules/quests/closing.ts";
import { awardClaims } from "../rules/wonders/claims.ts";
import { type Closing, seatsByPriority } from "../rules/wonders/closing.ts";
import { banish, judge, refreshPower, reviveOrBanish } from "../rules/wonders/fates.ts";
import { payGoals } from "../rules/wonders/goals.ts";
import { awardWonders } from "../rules/wonders/monuments.ts";
import { fulfilOmens } from "../rules/wonders/omens.ts";
import { deliverWords, endPacts } from "../rules/wonders/parleys.ts";
import { fightRaids } from "../rules/wonders/raids.ts";
import { deliverTrades } from "../rules/wonders/trades.ts";
import { stirVillains } from "../rules/wonders/villains.ts";
import { stirWilds } from "../rules/wonders/wilds.ts";
import { settleCalls } from "./fate.ts";
import { openTurn } from "./open-turn.ts";
import { draftFor } from "./view.ts";

/** The seats that the turn still waits for. */
export const seatsToPlay = (game: Game): number[] =>
  isOver(game.world.board) ? [] : game.sections.flatMap(({ god }, seat) => (god.phase === "wonders" ? [] : seat));

export const isReadyToClose = (game: Game): boolean => !isOver(game.world.board) && seatsToPlay(game).length === 0;

/** The Wonders phase: settles all that the gods share, and opens the next turn. */
export function closeTurn(ended: Game): Game {
  const game = settleCalls(ended, [...ended.sections.keys()]);
  const { world, gm } = game;
  const { turn } = world.board;
  const drafts = game.sections.map((_, seat) => draftFor(game, seat));
  const closing: Closing = {
    turn,
    secret: world.secret,
    setup: world.setup,
    drafts,
    byPriority: seatsByPriority(world.board).flatMap((seat) => drafts[seat] ?? []),
    land: { ...world.land },
    board: { ...world.board },
    nextSiteId: world.nextSiteId,
    placed: world.placed,
    gm,
  };
  deliverTrades(closing);
  for (const resigned of closing.byPriority.filter(({ me }) => me.out)) banish(closing, resigned);
  fightRaids(closing);
  awardClaims(closing);
  awardWonders(closing);
  const running = settleJoints(closing, game.joints);
  fightAssaults(closing);
  reviveOrBanish(closing);
  const nemeses = stirVillains(closing, world.nemeses);
  stirWilds(closing, world.siteQuota);
  fulfilOmens(closing);
  stirPlaced(closing, running);
  closing.byPriority.forEach(workOnInvention);
  stirQuests(closing);
  payGoals(closing);
  judge(closing);
  refreshPower(closing);
  endPacts(closing);
  deliverWords(closing);
  const joints = answerRallies(closing, running, nemeses);
  const { land, board, nextSiteId, placed } = closing;
  const next = { ...world, land, nextSiteId, nemeses, placed, board: { ...board, turn: turn + 1 } };
  return { ...openTurn(next, drafts, joints), gm };
}
