import * as z from "zod";
import { GOD_COUNT } from "../../content/basics.ts";
import { draftFor } from "../../engine/view.ts";
import type { GmGame } from "../../model/gm.ts";
import type { God } from "../../model/god.ts";
import type { Site } from "../../model/land.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { boutOf } from "../../rules/adventure/perils.ts";
import { type Company, joinJoint, openJoint } from "../../rules/joint/muster.ts";
import { tiesUpPower } from "../../rules/joint/play.ts";
import { escortOf, travellerOf } from "../../rules/tribe/people.ts";
import { look } from "../../rules/tribe/rolls.ts";
import { defineGmCommand } from "../command.ts";
import { godsNamed, record, toEach } from "../record.ts";
import { seatSchema } from "../world/schemas.ts";

/** A god, and the party that answers. Null is the hero with no warband. */
const summonsSchema = z.strictObject({ seat: seatSchema, party: idSchema.nullable() });

export type Summons = z.output<typeof summonsSchema>;
export type PerilSite = Extract<Site, { kind: "peril" }>;

const partyFor = (god: God, party: number | null) => (party === null ? escortOf(god) : travellerOf(god, party));

/** Why a god cannot be called just now, if so. */
export function whyNotCalled(game: GmGame, seat: number): string | null {
  const god = game.sections[seat]?.god;
  if (!god || god.out) return "There is no such god in the game.";
  const name = godsNamed(game, [seat]);
  if (god.held) return `${name} is held by a conflict, until the close of the turn in which that ends.`;
  if (god.adventure || god.fight || god.ordeal) return `${name} is in a fight of their own.`;
  if (tiesUpPower(god)) return `${name} is in the middle of a roll.`;
  return god.parties.length === 0 ? `${name} has no people left.` : null;
}

export function siteToCallAt({ world, sections, joints }: GmGame, id: number): Result<PerilSite> {
  const site = world.land.sites.find((one) => one.id === id);
  if (site?.kind !== "peril") return refuse("noSuch", "peril on the map");
  if (sections.some(({ god }) => god.thisTurn.sitesCleared.includes(id))) return refuse("alreadyWon");
  return joints.some((joint) => joint.site === id && joint.conflict.ending)
    ? refuse("because", "The conflict there is over. Another can begin once the turn has closed.")
    : allow(site);
}

/**
 * Opens a conflict at a peril now, or adds gods to the one under way there. The called fight from wherever they stand,
 * and are held there. It calls off their march, their raid and their god's rally.
 */
export const callGods = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("callGods"),
    site: idSchema,
    gods: z.array(summonsSchema).max(GOD_COUNT.max),
    /** For a new conflict. */
    takesFoes: z.boolean().default(true),
  }),
  check(game, { site: id, gods, takesFoes }) {
    const site = siteToCallAt(game, id);
    if (!site.ok) return site;
    if (gods.length === 0) return refuse("because", "Choose at least one god.");
    if (new Set(gods.map(({ seat }) => seat)).size < gods.length) return refuse("because", "Call each god only once.");
    for (const { seat, party } of gods) {
      const [reason, god] = [whyNotCalled(game, seat), game.sections[seat]?.god];
      if (reason) return refuse("because", reason);
      if (!god || !partyFor(god, party)) return refuse("noSuch", party === null ? "hero" : "party");
    }
    return allow({ site: site.value, gods, takesFoes });
  },
  run(game, { site: { id: site, hex, peril }, gods, takesFoes }) {
    const [first, ...others] = gods.flatMap(({ seat, party: id }): Company[] => {
      const draft = draftFor(game, seat);
      const party = partyFor(draft.me, id);
      if (!party) return [];
      party.raid = null;
      draft.me.thisTurn.rally = null;
      look(draft, [hex]);
      return [{ draft, party, isHeroAlone: id === null }];
    });
    if (!first) return game;
    const companies = [first, ...others] as const;
    const sections = game.sections.map((section, seat) => {
      const draft = companies.find((company) => company.draft.seat === seat)?.draft;
      return draft ? { ...section, god: draft.me, atlas: draft.atlas, undo: [] } : section;
    });
    const { nemeses, placed, nextSiteId: id } = game.world;
    const table = { world: game.world, gods: sections.map(({ god }) => god) };
    const before = game.joints.find((joint) => joint.site === site);
    const joint = before
      ? joinJoint(table, before, companies)
      : openJoint(table, { id, site, hex, peril, nemeses, placed, pausesForFoes: takesFoes }, companies);
    const world = before ? game.world : { ...game.world, nextSiteId: id + 1 };
    const joints = before ? game.joints.map((other) => (other === before ? joint : other)) : [...game.joints, joint];
    const [called, { name }] = [gods.map(({ seat }) => seat), boutOf(joint.encounter)];
    const [names, veterans] = [godsNamed(game, called), before?.members.map(({ seat }) => seat) ?? []];
    return record(
      { ...game, world, sections, joints },
      {
        text: `Called ${names} to ${name}.`,
        hex,
        told: [
          ...toEach(called, { kind: "notice", text: `The GM calls you into a conflict: ${name}.` }),
          ...toEach(veterans, { kind: "notice", text: `The GM calls ${names} to your side.` }),
        ],
      },
    );
  },
});
