import type { ComponentChildren } from "preact";
import type { OrdealKind, OrdealPart } from "../../shared/content/ordeals.ts";
import type { Place } from "../conflict/scenery/places.ts";
import type { Shades } from "../map/picture.ts";

export interface OrdealProps<Kind extends OrdealKind = OrdealKind> {
  seen: OrdealPart<"seen", Kind>;
  script: OrdealPart<"script", Kind>;
  /** The god's colours. */
  shades: Shades;
  /** The god has met no other of this kind, and needs a hint. */
  isFirst: boolean;
  choose(choice: OrdealPart<"choice", Kind>): void;
  /** Null until it is over. Then it gives the result's panel, to be shown once the last dice have landed. */
  finale: ((tale?: ComponentChildren) => ComponentChildren) | null;
}

/** How one kind of ordeal is shown. */
export interface OrdealLook<Kind extends OrdealKind = OrdealKind> {
  /** Path data for a script's icon. */
  icon(name: string): string;
  shades: Shades;
  place(script: OrdealPart<"script", Kind>): Place;
  /** On the button that begins it. */
  enter: string;
  /** What a site's card says besides its odds and reward. */
  stakes(script: OrdealPart<"script", Kind>): string;
}
