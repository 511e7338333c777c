import { klona } from "klona/json";
import type { Draft, Game, Section, View } from "../model/game.ts";
import { conflictView } from "../resolvers/fabula/view.ts";

export function sectionOf(game: Game, seat: number): Section {
  const section = game.sections[seat];
  if (!section) throw new RangeError(`This game has no seat ${seat}`);
  return section;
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
    ended: game.sections.map((section) => section.god.phase === "wonders"),
    offers: game.sections
      .flatMap((section) => section.god.offers)
      .filter(({ to }) => to === seat)
      // Which of the rival's parties holds the goods is the rival's own business.
      .map((offer) => ({ ...offer, party: null })),
    conflict: secrets.conflict && conflictView(secrets.conflict),
    canUndo: undo.length > 0,
  };
}

export function draftFor(game: Game, seat: number): Draft {
  const view = viewFor(game, seat);
  return {
    ...view,
    me: klona(view.me),
    world: game.world,
    secrets: klona(sectionOf(game, seat).secrets),
    sealed: false,
  };
}
