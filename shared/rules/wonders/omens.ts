import { RITES } from "../../content/rites.ts";
import { distance, type Hex, within } from "../../kernel/hex.ts";
import { pick, streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import { withTerrain } from "../../world/terrain.ts";
import { regainPower } from "../tribe/effects.ts";
import { isNear } from "../tribe/stores.ts";
import { addSite, type Closing, isFreeLand, maySpawn } from "./closing.ts";

/** Land that already has this many perils within a short march gets no more from travel. */
const CROWD = { perils: 3, radius: 3 };

/** Works the rites that change the shared land, and places what travel has stirred up. */
export function fulfilOmens(closing: Closing): void {
  const changed: Hex[] = [];
  for (const draft of closing.byPriority) {
    for (const { rite, hex, power } of draft.me.thisTurn.workings) {
      const { working } = RITES[rite];
      const isRivals = closing.byPriority.some(
        (rival) => rival !== draft && rival.me.settlements.some((settlement) => isNear(hex, settlement)),
      );
      const success = !isRivals && !changed.includes(hex) && (working.kind === "reshape" || isFreeLand(closing, hex));
      draft.me.journal.push({ kind: "landChanged", hex, rite, success });
      if (!success) {
        regainPower(draft.me, power);
        delete draft.me.ritesReady[rite];
        continue;
      }
      changed.push(hex);
      if (working.kind === "reshape") closing.land.terrain = withTerrain(closing.land.terrain, hex, working.into);
      else addSite(closing, { hex, kind: "herd", level: 1 }, streamFor(closing.secret, closing.turn, "herd", hex));
    }
    placeOmen(closing, draft);
  }
}

function placeOmen(closing: Closing, draft: Draft): void {
  const { me, seat } = draft;
  const { omen } = me.thisTurn;
  if (!omen || !maySpawn(closing)) return;
  const perils = closing.land.sites.filter(
    ({ kind, hex }) => (kind === "peril" || kind === "ordeal") && distance(hex, omen.hex) <= CROWD.radius,
  );
  if (omen.omen === "danger" && perils.length >= CROWD.perils) return;
  const random = streamFor(closing.secret, closing.turn, "omen", seat);
  const isClear = (hex: Hex) => isFreeLand(closing, hex) && !me.parties.some((party) => party.hex === hex);
  const hex = pick(random, within(omen.hex, 2).filter(isClear));
  if (hex === undefined) return;
  const level = pick(random, [Math.max(1, me.age), Math.min(3, me.age + 1)]) ?? 1;
  addSite(closing, { hex, kind: omen.omen === "danger" ? "conflict" : "find", level }, random, me);
  draft.me.journal.push({ kind: "omen", ...omen, hex });
}
