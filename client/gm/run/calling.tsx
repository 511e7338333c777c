import { signal } from "@preact/signals";

/** The call that the GM is putting together, with its site if one is chosen. */
export const calling = signal<{ site: number | null } | null>(null);

export function openCall(site?: number): void {
  calling.value = { site: site ?? null };
}
