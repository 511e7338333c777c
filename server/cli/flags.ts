import { InvalidArgumentError } from "commander";
import { AI_LEVELS, type AiLevel } from "../../shared/content/basics.ts";

/** Parsers for the values of flags. */

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

/** A web address with no path, as the game must be at the root of its host. */
export function origin(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new InvalidArgumentError("Use an address with no path, such as https://fable.example.org.");
  return url.origin;
}

export const textUpTo =
  (length: number) =>
  (text: string): string => {
    if (text.trim() !== "" && text.length <= length) return text;
    throw new InvalidArgumentError(`Give 1 to ${length} characters.`);
  };

export const aiLevels = (text: string): AiLevel[] =>
  text.split(",").map((word) => {
    const level = AI_LEVELS.find((known) => known === word.trim());
    if (level) return level;
    throw new InvalidArgumentError(`Give one or more of ${AI_LEVELS.join(", ")}, with commas between.`);
  });

const MAX_ID_LENGTH = 64;
/** The most heroes, and the most foes, in a conflict of `odds`. */
export const MAX_SIDE = 8;

/** Gathers the values of a flag that takes several, or is given several times. */
export const idsUpTo =
  (count: number, length = MAX_ID_LENGTH) =>
  (text: string, earlier: string[] = []): string[] => {
    if (earlier.length >= count) throw new InvalidArgumentError(`Give at most ${count}.`);
    return [...earlier, textUpTo(length)(text)];
  };

/** It stands in paths, and in a proxy's configuration. */
export function serverName(text: string): string {
  if (!/^[a-z0-9-]{1,32}$/.test(text)) throw new InvalidArgumentError("Use 1 to 32 small letters, digits or dashes.");
  return text;
}
