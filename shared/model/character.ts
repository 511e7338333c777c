import type { ArtId } from "../content/trials/arts.ts";
import type { AspectId } from "../content/trials/aspects.ts";
import type { KeepsakeId } from "../content/trials/keepsakes.ts";
import type { Counts } from "../kernel/counts.ts";
import type { Response, Source } from "../vocabulary/trials.ts";

/** Who a hero is in a trial. Their Sources follow from their sheet. */
export interface Character {
  /** They take d10, d8, d6 and d4. */
  responses: Response[];
  aspects: Counts<AspectId>;
  hits: Counts<Source>;
  conditions: Source[];
  keepsakes: HeldKeepsake[];
  arts: ArtId[];
  /** After a first trial or quest, Aspects and Responses change only as rewards. */
  isSettled: boolean;
}

export interface HeldKeepsake {
  id: KeepsakeId;
  durability: number;
  /** One that is left at home does nothing. */
  isCarried: boolean;
}
