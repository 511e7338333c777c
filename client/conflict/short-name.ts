import type { Seen } from "../../shared/resolvers/fabula/view.ts";

const SHORT_ENOUGH = 11;

/** "Orrach" for "Orrach, Barrow King". Creatures and warbands have no first name to go by. */
export function shortName({ name, role }: Pick<Seen, "name" | "role">): string {
  if (name.length <= SHORT_ENOUGH || role === "creature" || role === "warband") return name;
  return /^(?:(?:The|Old) )?[^ ,]+/.exec(name)?.[0] ?? name;
}
