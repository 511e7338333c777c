import type { Hex } from "../../shared/kernel/hex.ts";
import type { PublicView } from "../../shared/model/game.ts";
import { openPicture } from "../map/open-picture.ts";
import type { MapPicture } from "../map/picture.ts";
import { seenSettlements, seenTokens } from "../store/figures.ts";

export const homeOf = ({ atlas }: PublicView, seat: number): Hex | undefined =>
  atlas.settlements.find((settlement) => settlement.seat === seat)?.hexes[0] ??
  atlas.parties.find((party) => party.seat === seat)?.hex;

/** An open map, as somebody with no seat sees it. */
export const publicPicture = (view: PublicView): MapPicture => ({
  ...openPicture(view.atlas),
  settlements: seenSettlements(view),
  tokens: seenTokens(view),
});
