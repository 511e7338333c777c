import { type EncounterDesign, encounterDesignSchema } from "../../../shared/model/design.ts";
import type { Editing } from "../npc/fields.tsx";

/** What is wrong with a draft, each by its path from the part that is being edited. */
export type Faults = readonly { path: readonly PropertyKey[]; message: string }[];

export interface Part<Thing> extends Editing<Thing> {
  faults: Faults;
}

export const faultsOf = (design: EncounterDesign): Faults =>
  encounterDesignSchema.safeParse(design).error?.issues ?? [];

export const under = (faults: Faults, ...keys: PropertyKey[]): Faults =>
  faults
    .filter(({ path }) => keys.every((key, depth) => path[depth] === key))
    .map(({ path, message }) => ({ path: path.slice(keys.length), message }));

export function faultAt(faults: Faults, ...keys: PropertyKey[]): string | undefined {
  const [fault] = under(faults, ...keys);
  return fault && `${fault.message}.`;
}

export const FaultLine = ({ faults }: { faults: Faults }) =>
  faults.length > 0 ? (
    <p class="npc-whole npc-field-fault" role="alert">
      {faultAt(faults)}
    </p>
  ) : null;
