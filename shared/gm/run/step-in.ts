import * as z from "zod";
import { withSection } from "../../engine/fate.ts";
import { draftFor } from "../../engine/view.ts";
import { allow, refuse } from "../../model/result.ts";
import { adoptConflict } from "../../rules/joint/muster.ts";
import { travellerOf } from "../../rules/tribe/people.ts";
import { defineGmCommand } from "../command.ts";
import { godsNamed } from "../record.ts";
import { seatSchema } from "../world/schemas.ts";
import { siteToCallAt } from "./call.ts";
import { recordIn } from "./ruling.ts";

/** Takes the foes in a god's own conflict. It goes on as a joint one, and so pays at the close. */
export const stepIn = defineGmCommand({
  schema: z.strictObject({ type: z.literal("stepIn"), seat: seatSchema }),
  check(game, { seat }) {
    const { god, secrets } = game.sections[seat] ?? {};
    const party = god?.adventure && travellerOf(god, god.adventure.party);
    if (!god?.adventure || !party || !secrets?.conflict) return refuse("noSuch", "conflict");
    const { adventure, held } = god;
    if (adventure.result) return refuse("because", "The conflict is over.");
    if (held) return refuse("because", `${godsNamed(game, [seat])} is in a joint conflict too.`);
    if (game.joints.some(({ site }) => site === adventure.site))
      return refuse("because", "Another conflict is under way at that place.");
    const site = siteToCallAt(game, adventure.site);
    return site.ok ? allow({ seat, adventure, secrets, conflict: secrets.conflict }) : site;
  },
  run(game, { seat, adventure, secrets, conflict }) {
    const draft = draftFor(game, seat);
    const { me } = draft;
    const party = travellerOf(me, adventure.party);
    if (!party) return game;
    const id = game.world.nextSiteId;
    const joint = adoptConflict(id, adventure, conflict, { draft, party });
    me.adventure = me.question = me.thisTurn.rally = party.raid = null;
    const freed = withSection(game, seat, { god: me, secrets: { ...secrets, conflict: null }, undo: [] });
    return recordIn(
      { ...freed, world: { ...game.world, nextSiteId: id + 1 }, joints: [...game.joints, joint] },
      joint,
      "Took the foes' side.",
      "The GM takes the foes' side. The conflict now pays as the turn closes.",
    );
  },
});
