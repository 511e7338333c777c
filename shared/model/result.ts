import { REFUSALS, type RefusalCode } from "../content/refusals.ts";

export interface Refusal {
  ok: false;
  code: RefusalCode;
  message: string;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export const allow = <T>(value: T): Result<T> => ({ ok: true, value });

export function refuse<Code extends RefusalCode>(code: Code, ...details: Parameters<(typeof REFUSALS)[Code]>): Refusal {
  const explain = REFUSALS[code] as (...details: unknown[]) => string;
  return { ok: false, code, message: explain(...details) };
}
