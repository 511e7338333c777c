import {
  LOWEST_DANGER,
  TRAVEL_DICE,
  TRAVEL_DIE,
  TRAVEL_DIE_AT_HOME,
  TRAVEL_DIE_ON_ROAD,
  TURNS_BETWEEN_OMENS,
} from "../../content/adventure.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { rollDie } from "../../resolvers/fabula/checks.ts";
import { isRoad } from "../../world/paths.ts";
import { terrainAt } from "../../world/terrain.ts";
import { worldPerk } from "../hero/abilities.ts";
import { heroStats } from "../hero/stats.ts";
import { luckOf } from "../tribe/rolls.ts";
import { isNear } from "../tribe/stores.ts";
import { heroWith } from "./company.ts";

/** The travel roll: one a turn for a god whose people have marched, by the worst land that any of them crossed. */

export function travelDieAt(view: View, party: Party, hex: Hex): number {
  const { me, atlas } = view;
  const isOwn = me.settlements.some((settlement) => isNear(hex, settlement));
  const wild = isRoad(atlas, hex) ? TRAVEL_DIE_ON_ROAD : TRAVEL_DIE[terrainAt(atlas.terrain, hex) ?? "plains"];
  const guide = heroWith(me, party);
  const size = TRAVEL_DICE.indexOf(isOwn ? TRAVEL_DIE_AT_HOME : wild);
  return TRAVEL_DICE[size - (guide ? worldPerk(guide.sheet, "travelDie") : 0)] ?? TRAVEL_DIE_AT_HOME;
}

export function noteCrossing(draft: Draft, party: Party, hex: Hex): void {
  const { thisTurn } = draft.me;
  const die = travelDieAt(draft, party, hex);
  const worst = thisTurn.journey && thisTurn.journey.die > die ? thisTurn.journey : { die, hex };
  const hasHero = (thisTurn.journey?.hasHero ?? false) || heroWith(draft.me, party) !== null;
  thisTurn.journey = { die: worst.die, hex: worst.hex, hasHero };
}

export function rollTravel(draft: Draft): void {
  const { me, board } = draft;
  const { journey } = me.thisTurn;
  if (!journey) return;
  const face = rollDie(luckOf(draft, "travel"), journey.die);
  const sheet = journey.hasHero ? me.hero?.sheet : undefined;
  if (sheet) sheet.ip = Math.min(heroStats(sheet).maxIp, sheet.ip + worldPerk(sheet, "forage"));
  const isDiscovery = face <= 1 + (sheet ? worldPerk(sheet, "discovery") : 0);
  if (board.turn < me.nextOmen || (!isDiscovery && face < LOWEST_DANGER)) return;
  me.nextOmen = board.turn + TURNS_BETWEEN_OMENS;
  me.thisTurn.omen = { omen: isDiscovery ? "discovery" : "danger", hex: journey.hex, die: journey.die, face };
}
