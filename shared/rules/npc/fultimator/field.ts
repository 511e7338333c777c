import { NPC_LIMITS, type Range, UNPRINTABLE } from "../../../model/npc.ts";

/** A fault in the file, in words for whoever brought it. */
export class BadFile extends Error {}

const LONGEST_QUOTE = 40;

const tidy = (text: string): string =>
  text.replace(/\r\n?/g, "\n").replaceAll("\t", " ").replace(UNPRINTABLE, "").normalize().trim();

export const oneLine = (text: string): string => tidy(text).replace(/\s+/g, " ");

/** Letter case and width, spaces, hyphens and underscores tell no two of the format's words apart. */
const folded = (word: string): string =>
  word
    .slice(0, NPC_LIMITS.name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

function quoted(value: unknown): string {
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return `"${oneLine(value.slice(0, LONGEST_QUOTE))}${value.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** One value of a sheet, which knows its own path and so can name itself when it is wrong. */
export class Field {
  readonly value: unknown;
  readonly path: string;
  #keys: Map<string, string[]> | undefined;

  constructor(value: unknown, path = "") {
    this.value = value;
    this.path = path;
  }

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  /** Forms leave an empty string where nothing was typed. */
  get isBlank(): boolean {
    return this.isAbsent || (typeof this.value === "string" && this.value.trim() === "");
  }

  get isObject(): boolean {
    return typeof this.value === "object" && this.value !== null && !Array.isArray(this.value);
  }

  fail(fault: string): never {
    throw new BadFile(`${this.path || "the sheet"} ${fault}`);
  }

  expected(what: string): never {
    return this.fail(this.isAbsent ? `is missing: it must be ${what}` : `must be ${what}, not ${quoted(this.value)}`);
  }

  /** This, or if it is absent the other. A fault in neither is blamed on this. */
  or(other: Field): Field {
    return this.isAbsent && !other.isAbsent ? other : this;
  }

  keys(): string[] {
    return this.isObject ? Object.keys(this.value as object) : [];
  }

  /** The field of this name in any letter case, and so on down. */
  at(name: string, ...deeper: string[]): Field {
    if (!this.isBlank && !this.isObject) this.expected("an object");
    if (!this.#keys) {
      this.#keys = new Map();
      for (const key of this.keys()) {
        const spellings = this.#keys.get(key.toLowerCase());
        if (spellings) spellings.push(key);
        else this.#keys.set(key.toLowerCase(), [key]);
      }
    }
    const [key = name, twin] = this.#keys.get(name.toLowerCase()) ?? [];
    const record = this.value as Record<string, unknown>;
    const value = this.isObject && Object.hasOwn(record, key) ? record[key] : undefined;
    const field = new Field(value, this.path ? `${this.path}.${key}` : key);
    if (twin !== undefined && record[twin] !== value) field.fail(`is given twice, also as "${twin}"`);
    const [next, ...rest] = deeper;
    return next === undefined ? field : field.at(next, ...rest);
  }

  list(most: number): Field[] {
    if (this.isBlank) return [];
    if (!Array.isArray(this.value)) return this.expected("a list");
    if (this.value.length > most) this.fail(`has ${this.value.length} entries, and the limit is ${most}`);
    return this.value.map((entry, index) => new Field(entry, `${this.path}[${index}]`));
  }

  /** "010" is ten. Without a fallback it must be given. */
  number([least, most]: Range, fallback?: number, what = "a number"): number {
    if (this.isBlank && fallback !== undefined) return fallback;
    const digits = typeof this.value === "string" ? this.value.trim().replace("−", "-") : "";
    const number = /^[+-]?(\d+(\.\d+)?|\.\d+)$/.test(digits) ? Number(digits) : this.value;
    if (typeof number === "number" && number >= least && number <= most) return number || 0;
    return this.expected(`${what} from ${least} to ${most}`);
  }

  whole(range: Range, fallback?: number): number {
    const number = this.number(range, fallback, "a whole number");
    return Number.isInteger(number) ? number : this.expected("a whole number");
  }

  flag(): boolean {
    if (this.isBlank) return false;
    const word = typeof this.value === "object" ? "" : folded(String(this.value));
    if (word === "true" || word === "1") return true;
    return word === "false" || word === "0" ? false : this.expected("true or false");
  }

  text(longest: number = NPC_LIMITS.text): string {
    if (this.isAbsent) return "";
    if (typeof this.value !== "string" && typeof this.value !== "number") return this.expected("text");
    const raw = String(this.value);
    // Tidying shortens a text a little, and is not worth doing to one that is far too long.
    const text = raw.length > 4 * longest ? raw : tidy(raw);
    return text.length > longest ? this.fail(`has ${text.length} characters, and the limit is ${longest}`) : text;
  }

  name(fallback: string): string {
    return oneLine(this.text(NPC_LIMITS.name)) || fallback;
  }

  is(word: string): boolean {
    return typeof this.value === "string" && folded(this.value) === folded(word);
  }

  /** What the table gives for this word. Without a fallback it must be given. */
  word<Meaning>(table: Record<string, Meaning>, fallback?: Meaning): Meaning {
    if (this.isBlank && fallback !== undefined) return fallback;
    const entry = Object.entries(table).find(([word]) => this.is(word));
    return entry ? entry[1] : this.expected(`one of ${Object.keys(table).join(", ")}`);
  }
}

/** A table for `word` in which each word means itself. */
export const words = <Word extends string>(list: readonly Word[]): Record<string, Word> =>
  Object.fromEntries(list.map((word) => [word, word]));
