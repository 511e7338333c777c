import * as z from "zod";
import { resolverOf, scriptOf } from "../../content/ordeals.ts";
import { withSection } from "../../engine/fate.ts";
import { draftFor, viewFor } from "../../engine/view.ts";
import type { Draft } from "../../model/game.ts";
import type { GmGame } from "../../model/gm.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { beginOrdeal, changeOrdeal, setupFor } from "../../rules/ordeals/play.ts";
import { escortOf } from "../../rules/tribe/people.ts";
import { isPast } from "../../rules/tribe/phases.ts";
import { look } from "../../rules/tribe/rolls.ts";
import { defineGmCommand } from "../command.ts";
import { godsNamed, record } from "../record.ts";
import { seatSchema } from "../world/schemas.ts";
import { whyNotCalled } from "./call.ts";

/** Plays on a god's own section, and seals what they did before. */
function playFor(game: GmGame, seat: number, play: (draft: Draft) => void): GmGame {
  const draft = draftFor(game, seat);
  play(draft);
  return withSection(game, seat, { god: draft.me, atlas: draft.atlas, secrets: draft.secrets, undo: [] });
}

/** Opens the ordeal at a site for one god now. Their hero's party faces it from where it stands, or else their first. */
export const callToOrdeal = defineGmCommand({
  schema: z.strictObject({ type: z.literal("callToOrdeal"), site: idSchema, seat: seatSchema }),
  check(game, { site: id, seat }) {
    const site = game.world.land.sites.find((one) => one.id === id);
    if (site?.kind !== "ordeal") return refuse("noSuch", "ordeal on the map");
    if (game.sections.some(({ god }) => god.thisTurn.sitesCleared.includes(id))) return refuse("alreadyWon");
    const busy = whyNotCalled(game, seat);
    if (busy) return refuse("because", busy);
    const [view, name] = [viewFor(game, seat), godsNamed(game, [seat])];
    if (view.me.question) return refuse("because", `${name} is in the middle of a choice.`);
    if (isPast(view.me, "movement")) return refuse("because", `${name} is past moving. Call them next turn.`);
    if (view.me.thisTurn.sitesTried.includes(id)) return refuse("because", `${name} has faced it once this turn.`);
    const party = escortOf(view.me) ?? view.me.parties[0];
    if (!party) return refuse("noSuch", "party");
    const setup = setupFor(view, party, site.ordeal);
    return setup.ok
      ? allow({ seat, site, party: party.id, setup: setup.value })
      : refuse("because", `${name} would be told: “${setup.message}”`);
  },
  run(game, { seat, site: { id, hex, ordeal }, party, setup }) {
    const { name } = scriptOf(ordeal);
    const called = playFor(game, seat, (draft) => {
      draft.me.thisTurn.sitesTried.push(id);
      look(draft, [hex]);
      beginOrdeal(draft, { ordeal, site: id, hex, party }, setup);
    });
    return record(called, {
      text: `Called ${godsNamed(game, [seat])} to ${name}.`,
      hex,
      told: [[seat, { kind: "notice", text: `The GM calls you to a ${ordeal.kind}: ${name}.` }]],
    });
  },
});

/** Makes one of its resolver's `rulings` in the ordeal that a god is facing. */
export const ruleOnOrdeal = defineGmCommand({
  schema: z.strictObject({ type: z.literal("ruleOnOrdeal"), seat: seatSchema, ruling: z.string().max(40) }),
  check({ sections }, { seat, ruling: id }) {
    const [visit, play] = [sections[seat]?.god.ordeal, sections[seat]?.secrets.ordeal];
    if (!visit || !play) return refuse("noSuch", "ordeal under way");
    if (visit.result) return refuse("because", `The ${play.kind} is over.`);
    const ruling = new Map(Object.entries(resolverOf(play.kind).rulings ?? {})).get(id);
    if (!ruling) return refuse("noSuch", `ruling in a ${play.kind}`);
    const fault = ruling.fault?.(play.state);
    return fault ? refuse("because", fault) : allow({ seat, visit, ruling });
  },
  run: (game, { seat, visit, ruling }) =>
    record(
      playFor(game, seat, (draft) => changeOrdeal(draft, ruling.apply)),
      {
        text: `${godsNamed(game, [seat])}, in ${scriptOf(visit.ordeal).name}: ${ruling.told}`,
        hex: visit.hex,
        told: [[seat, { kind: "notice", text: ruling.told }]],
      },
    ),
});
