import * as z from "zod";
import { encounterOf, isGuarded } from "../../content/encounters.ts";
import { distance } from "../../kernel/hex.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { beginConflict } from "../adventure/conflicts.ts";
import { defineCommand } from "../command.ts";
import { rally } from "../joint/commands.ts";
import { setOut } from "../movement/travel.ts";
import { beginOrdeal, setupFor } from "../ordeals/play.ts";
import { travellerOf } from "../tribe/people.ts";
import { enterPhase } from "../tribe/phases.ts";
import { armyOf, guardsOf } from "./armies.ts";
import { beginFight } from "./fights.ts";
import { concludeEncounter, unopposed } from "./sites.ts";

/** Explores a find, attacks a lair, or faces a peril or an ordeal, on or beside a party. To face the GM is to rally. */
export const enter = defineCommand({
  schema: z.strictObject({ type: z.literal("enter"), party: idSchema, site: idSchema }),
  until: "movement",
  check(view, command) {
    const { me, atlas, gatherings } = view;
    const party = travellerOf(me, command.party);
    const site = atlas.sites.find(({ id }) => id === command.site);
    if (!party) return refuse("noSuch", "party");
    if (!site || site.kind === "herd" || site.kind === "mammoth") return refuse("noSuch", "place to enter");
    if (party === me.hero?.alone && site.kind === "encounter" && isGuarded(site.encounter))
      return refuse("needsPeople");
    if (distance(party.hex, site.hex) > 1) return refuse("outOfReach");
    if (me.thisTurn.rally?.site === site.id) return refuse("ralliedThere");
    if (site.runByGm) {
      const rallying = rally.check(view, { ...command, type: "rally" });
      return rallying.ok ? allow({ party, site, setup: null }) : rallying;
    }
    if (gatherings.some((one) => one.site === site.id && one.fighting.length > 0)) return refuse("underWay");
    if (me.thisTurn.sitesTried.includes(site.id)) return refuse("alreadyTried");
    const setup = site.kind === "ordeal" ? setupFor(view, party, site.ordeal) : allow(null);
    return setup.ok ? allow({ party, site, setup: setup.value }) : setup;
  },
  run(draft, { party, site, setup }) {
    const { me } = draft;
    if (site.runByGm) return rally.run(draft, { party, call: { site: site.id, hex: site.hex, party: party.id } });
    const guards = site.kind === "encounter" ? guardsOf(encounterOf(site.encounter)) : null;
    enterPhase(me, "movement");
    me.thisTurn.sitesTried.push(site.id);
    if (party.march?.to === site.hex) party.march = null;
    if (site.kind === "encounter" && !guards) return concludeEncounter(draft, party, site.id, unopposed());
    party.travel = { ...(party.travel ?? setOut(draft, party, 0)), halted: true };
    if (site.kind === "ordeal" && setup)
      return beginOrdeal(draft, { ordeal: site.ordeal, site: site.id, hex: site.hex, party: party.id }, setup);
    if (site.kind === "peril")
      return beginConflict(draft, party, { site: site.id, hex: site.hex, peril: { ...site.peril }, bout: 0 });
    const fight = { cause: "lair", party: party.id, hex: site.hex, site: site.id, asks: "always" } as const;
    if (guards) beginFight(draft, fight, armyOf(me, party.units, site.hex, "attacker"), guards);
  },
});
