import type { View } from "../../model/game.ts";

/** Whether an offer stands between the two, or one has only just come to nothing. */
export const isInTalks = ({ me, offers, briefing }: View, rival: number): boolean =>
  me.offers.some(({ to }) => to === rival) ||
  offers.some(({ from }) => from === rival) ||
  briefing.report.some((event) => event.kind === "offerEnded" && event.seat === rival);
