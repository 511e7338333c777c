import { klona } from "klona/json";
import { resolverOf } from "../content/ordeals.ts";
import type { Activity, Draft, Game, PublicView, Section, View } from "../model/game.ts";
import { conflictView } from "../resolvers/fabula/view.ts";
import { blankAtlas } from "../world/sight.ts";
import { gatheringsNear, jointViewFor } from "./joint-view.ts";

const NO_LAND = blankAtlas([]);

export function sectionOf(game: Game, seat: number): Section {
  const section = game.sections[seat];
  if (!section) throw new RangeError(`This game has no seat ${seat}`);
  return section;
}

const activitiesIn = ({ sections }: Game): Activity[] =>
  sections.map(({ god }) => (god.adventure || god.fight || god.ordeal ? "fighting" : god.phase));

/** A spectator sees no land at all, unless the gods see all of it. */
export function publicViewOf(game: Game): PublicView {
  const { setup, board, land } = game.world;
  return { setup, board, doing: activitiesIn(game), atlas: setup.openMap ? land : NO_LAND };
}

/** The one door out: all that a seat ever learns. Parts that have not changed are the same objects as before. */
export function viewFor(game: Game, seat: number): View {
  const { setup, board, briefings } = game.world;
  const { god, atlas, secrets, undo } = sectionOf(game, seat);
  return {
    seat,
    setup,
    board,
    briefing: briefings[seat] ?? { report: [], contacts: [] },
    me: god,
    atlas,
    doing: activitiesIn(game),
    offers: game.sections
      .flatMap((section) => section.god.offers)
      .filter(({ to }) => to === seat)
      // Which of the rival's parties holds the goods is the rival's own business.
      .map((offer) => ({ ...offer, party: null })),
    answers: game.sections
      .flatMap((section) => section.god.thisTurn.replies)
      .filter(({ from }) => from === seat)
      .map(({ offer, accepted }) => ({ offer, accepted })),
    conflict: secrets.conflict && conflictView(secrets.conflict),
    ordeal: secrets.ordeal && resolverOf(secrets.ordeal.kind).view(secrets.ordeal.state),
    joint: jointViewFor(game, seat, god),
    gatherings: gatheringsNear(game, god),
    fate: game.gm?.fates[seat] ?? null,
    isGmAway: game.gm?.isAway ?? false,
    canUndo: undo.length > 0,
  };
}

export function draftFor(game: Game, seat: number): Draft {
  const { god, secrets } = sectionOf(game, seat);
  // Not a spread: one that gains keys gives each draft a shape of its own, which slows every rule that reads it.
  return Object.assign(viewFor(game, seat), {
    me: klona(god),
    world: game.world,
    secrets: klona(secrets),
    sealed: false,
  });
}
