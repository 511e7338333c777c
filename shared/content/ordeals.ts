import { keysOf } from "../kernel/counts.ts";
import { fingerprint } from "../kernel/fingerprint.ts";
import { DUEL_RESOLVER } from "../resolvers/duel/resolver.ts";
import type { Resolver } from "../resolvers/resolver.ts";
import { TRIAL_RESOLVER } from "../resolvers/trial/resolver.ts";
import type { Described } from "../vocabulary/effects.ts";
import { CHALLENGERS } from "./duels/challengers.ts";
import type { OrdealFace } from "./ordeal-face.ts";
import { TRIALS } from "./trials/trials.ts";

/** An ordeal is an encounter that one god plays alone, by a resolver of its own. */

interface OrdealEntry extends Described {
  plural: string;
  scripts: Record<string, OrdealFace>;
  resolver: object;
  /** How often it takes a new conflict's place, against `CONFLICT_WEIGHT`. */
  weight: number;
  /** Won or lost, its site is gone, and that god never meets its script again. */
  isMetOnce: boolean;
}

export const CONFLICT_WEIGHT = 2;

export const ORDEALS = {
  trial: {
    name: "Trial",
    plural: "Trials",
    text: "Floods, riddles and parleys, met with wits and character. With them come quests.",
    scripts: TRIALS,
    resolver: TRIAL_RESOLVER,
    weight: 2,
    isMetOnce: true,
  },
  duel: {
    name: "Duel",
    plural: "Duels",
    text: "One champion against another: wandering challengers, the Colosseum's games, and raids settled by one blade.",
    scripts: CHALLENGERS,
    resolver: DUEL_RESOLVER,
    weight: 1,
    isMetOnce: false,
  },
} satisfies Record<string, OrdealEntry>;

export type OrdealKind = keyof typeof ORDEALS;
export const ORDEAL_KINDS = keysOf(ORDEALS);

type ScriptsOf<Kind extends OrdealKind> = (typeof ORDEALS)[Kind]["scripts"];

type PartsOf<Kind extends OrdealKind> = Kind extends unknown
  ? (typeof ORDEALS)[Kind]["resolver"] extends Resolver<
      infer Setup,
      infer State,
      infer Seen,
      infer Choice,
      infer Outcome
    >
    ? {
        id: keyof ScriptsOf<Kind>;
        script: ScriptsOf<Kind>[keyof ScriptsOf<Kind>];
        setup: Setup;
        state: State;
        seen: Seen;
        choice: Choice;
        outcome: Outcome;
      }
    : never
  : never;

/** One of a kind's types, or with no kind the union of every kind's. */
export type OrdealPart<Part extends keyof PartsOf<OrdealKind>, Kind extends OrdealKind = OrdealKind> = {
  [One in OrdealKind]: PartsOf<One>[Part];
}[Kind];

/** One of its kind's scripts by id, or the whole of one that is in no table. */
export type Ordeal = {
  [Kind in OrdealKind]: { kind: Kind; script: OrdealPart<"id", Kind> | OrdealPart<"script", Kind> };
}[OrdealKind];

export const resolverOf = (
  kind: OrdealKind,
): Resolver<
  OrdealPart<"setup">,
  OrdealPart<"state">,
  OrdealPart<"seen">,
  OrdealPart<"choice">,
  OrdealPart<"outcome">
> => ORDEALS[kind].resolver;

export const scriptsOf = (kind: OrdealKind): Record<string, OrdealPart<"script">> => ORDEALS[kind].scripts;

export function scriptOf({ kind, script }: Ordeal): OrdealPart<"script"> {
  const found = typeof script === "string" ? scriptsOf(kind)[script] : script;
  if (!found) throw new RangeError(`There is no ${kind} called ${script}`);
  return found;
}

/** What a god remembers having met. One that is in no table goes by its fingerprint. */
export const ordealKey = ({ kind, script }: Ordeal): string =>
  typeof script === "string" ? `${kind}:${script}` : `${kind} ${fingerprint(script)}`;
