/** A value, or the reason in plain words why the rules do not allow it. */
export type Ruling<T> = { ok: true; value: T } | { ok: false; reason: string };

export const granted = <T>(value: T): Ruling<T> => ({ ok: true, value });

export const denied = (reason: string): Ruling<never> => ({ ok: false, reason });
