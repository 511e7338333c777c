import * as z from "zod";
import { ARCHETYPES } from "../../content/duels/archetypes.ts";
import { PATTERNS, type PatternId } from "../../content/duels/arms.ts";
import { boutScript } from "../../content/duels/games.ts";
import type { Ordeal } from "../../content/ordeals.ts";
import { keysOf, sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { Party, Settlement } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema, keySchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { beginOrdeal, setupFor } from "../ordeals/play.ts";
import { travellerOf } from "../tribe/people.ts";
import { isNear } from "../tribe/stores.ts";
import { prowessAs } from "./prowess.ts";

export const hasDuels = ({ setup }: Pick<View, "setup">): boolean => !setup.ordealsOff.includes("duel");

const NO_DUELS = "This game has no duels.";

/** Chooses how the hero duels, until their first duel settles it. */
export const archetype = defineCommand({
  schema: z.strictObject({ type: z.literal("archetype"), archetype: keySchema(ARCHETYPES) }),
  until: "research",
  check(view, command) {
    const { hero } = view.me;
    if (!hasDuels(view)) return refuse("because", NO_DUELS);
    if (!hero) return refuse("noHero");
    if (hero.prowess.lastDuel > 0) return refuse("because", `${hero.sheet.name}'s first duel has settled that.`);
    return allow({ hero, prowess: prowessAs(command.archetype) });
  },
  run(_, { hero, prowess }) {
    hero.prowess = prowess;
  },
});

export const sizeOf = (patterns: readonly PatternId[]): number => sum(patterns, (id) => PATTERNS[id].size);

/** Sets the patterns that a caster carries into duels. */
export const prepare = defineCommand({
  schema: z.strictObject({
    type: z.literal("prepare"),
    patterns: z.array(keySchema(PATTERNS)).max(keysOf(PATTERNS).length),
  }),
  until: "research",
  check(view, command) {
    const { hero } = view.me;
    if (!hasDuels(view)) return refuse("because", NO_DUELS);
    if (!hero) return refuse("noHero");
    const { name, magic, lore = [] } = ARCHETYPES[hero.prowess.archetype];
    if (!magic) return refuse("because", `A ${name} prepares no patterns.`);
    const unknown = command.patterns.find((id) => !lore.includes(id));
    if (unknown) return refuse("because", `A ${name} does not know ${PATTERNS[unknown].name}.`);
    const patterns = lore.filter((id) => command.patterns.includes(id));
    if (sizeOf(patterns) > magic.capacity)
      return refuse("because", `A ${name} has room for patterns of size ${magic.capacity} in all.`);
    return allow({ hero, patterns });
  },
  run(_, { hero, patterns }) {
    hero.prowess.patterns = patterns;
  },
});

/** The games are open to every god, whoever built the Colosseum. */
export const arenasIn = ({ me, atlas, seat }: View): Settlement[] =>
  [...me.settlements, ...atlas.settlements.filter((town) => town.seat !== seat)].filter(({ wonders }) =>
    wonders.includes("colosseum"),
  );

export const arenaBy = (view: View, { hex }: Party): Settlement | undefined =>
  arenasIn(view).find((town) => isNear(hex, town));

export const nextBout = ({ me: { games } }: View): Ordeal & { kind: "duel" } => ({
  kind: "duel",
  script: boutScript(games.bout, games.season),
});

/** Enters a party's champion for the next bout of the games. */
export const games = defineCommand({
  schema: z.strictObject({ type: z.literal("games"), party: idSchema }),
  until: "movement",
  check(view, command) {
    const { me, board } = view;
    const party = travellerOf(me, command.party);
    if (!hasDuels(view)) return refuse("because", NO_DUELS);
    if (!party) return refuse("noSuch", "party");
    const arena = arenaBy(view, party);
    if (!arena) return refuse("because", "The party must be in or beside a settlement that has a Colosseum.");
    if (board.turn < me.games.opens) return refuse("because", `Your next bout is on turn ${me.games.opens}.`);
    const ordeal = nextBout(view);
    const setup = setupFor(view, party, ordeal);
    const place = { ordeal, site: null, hex: arena.hex, party: party.id };
    return setup.ok ? allow({ place, setup: setup.value }) : setup;
  },
  run: (draft, { place, setup }) => beginOrdeal(draft, place, setup),
});
