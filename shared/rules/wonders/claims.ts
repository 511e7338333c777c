import { bannerAt, settlementName } from "../../content/banners.ts";
import { VILLAGE_SPACING } from "../../content/buildings.ts";
import { HERD_SIZE } from "../../content/tasks.ts";
import { addAll, addTo, shareOf } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { Draft } from "../../model/game.ts";
import type { God, Project } from "../../model/god.ts";
import { isRoad } from "../../world/paths.ts";
import { refundOf, refundProject } from "../growth/cancel.ts";
import { partyOf, peopleIn, unitsOf } from "../tribe/people.ts";
import { reprovision, settlementOf, storeOf } from "../tribe/stores.ts";
import { dropProject } from "../work/projects.ts";
import { type Closing, settledLand } from "./closing.ts";

/** Awards land, works and herds by priority. Whoever comes second is refunded. */
export function awardClaims(closing: Closing): void {
  for (const draft of closing.byPriority) {
    const { me } = draft;
    for (const { settlement, hex, paid } of me.thisTurn.claims) {
      if (settledLand(closing).includes(hex)) {
        addAll(me.stock, paid);
        me.journal.push({ kind: "claimLost", hex, refund: paid });
      } else {
        settlementOf(me, settlement)?.hexes.push(hex);
        me.journal.push({ kind: "expanded", hex });
      }
    }
    for (const project of me.projects.filter(({ settlement, progress }) => settlement === null && progress >= 100)) {
      awardFieldWork(closing, draft, project);
    }
    awardHerds(closing, draft);
    reprovision(me);
  }
}

function awardFieldWork(closing: Closing, draft: Draft, project: Project): void {
  const { me, seat } = draft;
  const { id, kind, hex } = project;
  const room = distanceToNearest(hex, settledLand(closing));
  if (kind === "village" ? room < VILLAGE_SPACING : room === 0 || isRoad(closing.land, hex)) {
    me.journal.push({ kind: "claimLost", hex, refund: refundOf(draft, project) });
    refundProject(draft, project);
    return;
  }
  dropProject(me, project);
  if (kind === "village") {
    if (me.settlements.length === 0) leaveStockWithFarCamp(me, hex);
    const name = settlementName(bannerAt(closing.board, seat), me.settlements.length);
    me.settlements.push({ id, name, hex, hexes: [hex], buildings: [], walls: null, wonders: [], safeUntil: 0 });
    me.journal.push({ kind: "founded", hex, name });
  } else {
    const layer = kind === "bridge" ? "bridges" : "roads";
    closing.land[layer] = [...closing.land[layer], hex];
    addTo(me.deeds, "roads", 1);
    me.journal.push({ kind: "built", hex, building: kind });
  }
}

/** The first village becomes home. A camp that is nowhere near it keeps the stock on its back. */
function leaveStockWithFarCamp(god: God, village: Hex): void {
  const [camp] = god.parties;
  if (!camp || god.parties.some(({ away, hex }) => !away && distance(hex, village) <= 1)) return;
  addAll(camp.pack, god.stock);
  god.stock = {};
  for (const party of god.parties) {
    // Its neighbours can no longer eat from it, so they take their share by head.
    if (party === camp || party.away) continue;
    const camped = unitsOf(god.parties.filter(({ away }) => !away));
    const share = shareOf(camp.pack, peopleIn(party.units), peopleIn(camped));
    addAll(camp.pack, share, -1);
    addAll(party.pack, share);
    party.away = true;
  }
  camp.away = true;
}

function awardHerds(closing: Closing, { me, atlas }: Draft): void {
  for (const { site, party } of me.thisTurn.herdsTamed) {
    const herd = atlas.sites.find(({ id }) => id === site);
    if (herd?.kind !== "herd") continue;
    const tamers = partyOf(me, party);
    if (!tamers || !closing.land.sites.some(({ id }) => id === site)) {
      me.journal.push({ kind: "herdLost", hex: herd.hex });
      continue;
    }
    closing.land.sites = closing.land.sites.filter(({ id }) => id !== site);
    const gained = { [herd.animal]: HERD_SIZE };
    addAll(storeOf(me, tamers), gained);
    addTo(me.deeds, "herds", 1);
    me.journal.push({ kind: "tamed", hex: herd.hex, gained });
  }
}
