import type { OrdealKind, OrdealPart } from "../../content/ordeals.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { Ruling } from "../../vocabulary/fabula/ruling.ts";
import type { Fortune } from "../../vocabulary/trials.ts";

/** What an ordeal's end brings, besides its script's reward. */
export interface Aftermath {
  /** Added to the reward of a win. */
  gains?: Fortune[];
  loss?: Fortune;
  /** Finished sentences. */
  notes: string[];
}

/** How one kind of ordeal meets the game. */
export interface OrdealRule<Kind extends OrdealKind = OrdealKind> {
  /** Who of the party faces it, or why nobody can. It changes nothing, and odds are worked out from it. */
  setUp(view: View, party: Party, script: OrdealPart<"script", Kind>): Ruling<OrdealPart<"setup", Kind>>;
  /** Leaves its marks on whoever faced it. */
  settle(
    draft: Draft,
    party: Party,
    script: OrdealPart<"script", Kind>,
    outcome: OrdealPart<"outcome", Kind>,
  ): Aftermath;
  /** What the advisor expects a defeat to cost. */
  risk(script: OrdealPart<"script", Kind>): Fortune;
}
