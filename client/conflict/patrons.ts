import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Seen } from "../../shared/resolvers/fabula/view.ts";
import type { Heraldry } from "../art/heraldry.ts";

export interface Patron extends Heraldry {
  name: string;
}

/** By patron. It is empty where the heroes have only one. */
export const Patrons = createContext<readonly Patron[]>([]);

export function usePatron({ side, patron }: Seen): Patron | undefined {
  const patrons = useContext(Patrons);
  return side === "heroes" ? patrons[patron] : undefined;
}
