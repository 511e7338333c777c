import wizard from "game-icon:wizard-face";
import type { Choices, Role } from "../../shared/model/hall.ts";
import { type Heraldry, heraldryOf, SHADES } from "../art/heraldry.ts";

/** The GM plays no god, and so bears no god's arms. */
export const memberHeraldry = (role: Role, arms: Pick<Choices, "banner" | "colour">): Heraldry =>
  role === "gm" ? { emblem: wizard, shades: SHADES.gold } : heraldryOf(arms);
