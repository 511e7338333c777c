import type { HallView } from "../model/hall.ts";

/** A replay shows the whole map. Where there may be other people, the game must first be closed to playing on. */
export const maySeeAll = ({ kind, isDisclosed }: Pick<HallView, "kind" | "isDisclosed">): boolean =>
  kind === "solo" || isDisclosed;
