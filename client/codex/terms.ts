import { buildCodex, type CodexKind } from "../../shared/content/codex.ts";
import { ORDEAL_KINDS, ORDEALS } from "../../shared/content/ordeals.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { capitalised } from "../text/conflict.ts";
import { TOPIC_WORDS } from "../text/glossary.ts";
import type { PageId } from "./page.ts";

/** These are written in lower case inside a sentence. Any other name is a term only with its capitals. */
const COMMON_NOUNS: CodexKind[] = ["units", "buildings", "terrains"];
/** A one-word name of any other kind may be an ordinary word that opens a sentence, and is a term only by itself. */
const UNMISTAKABLE: CodexKind[] = [
  ...COMMON_NOUNS,
  "races",
  "traits",
  "wonders",
  "technologies",
  "classes",
  "arcana",
  "heroes",
  "creatures",
  "encounters",
  "rituals",
  "projects",
  "items",
];

const codex = buildCodex();

function gatherTerms(): Map<string, PageId> {
  const terms = new Map<string, PageId>();
  const add = (word: string, page: PageId) => {
    for (const form of [word, capitalised(word)]) if (!terms.has(form)) terms.set(form, page);
  };
  for (const topic of keysOf(TOPIC_WORDS)) for (const word of TOPIC_WORDS[topic]) add(word, `topics/${topic}`);
  for (const kind of ORDEAL_KINDS) {
    for (const word of [ORDEALS[kind].name, ORDEALS[kind].plural]) add(word.toLowerCase(), `ordeals/${kind}`);
  }
  for (const kind of keysOf(codex)) {
    for (const entry of codex[kind]) {
      const { id, name } = entry;
      if (!UNMISTAKABLE.includes(kind) && !name.includes(" ")) continue;
      const isCommon = COMMON_NOUNS.includes(kind);
      const plural = "plural" in entry ? `${entry.plural}` : isCommon ? `${name}s` : name;
      const forms = [name, plural, name.replace(/^The /, "the ")];
      for (const form of isCommon ? [...forms, name.toLowerCase(), plural.toLowerCase()] : forms) {
        add(form, `${kind}/${id}`);
      }
    }
  }
  return terms;
}

export const TERMS = gatherTerms();

function pageNamed(text: string): PageId | undefined {
  for (const kind of keysOf(codex)) {
    const entry = codex[kind].find(({ name }) => name === text);
    if (entry) return `${kind}/${entry.id}`;
  }
}

const longestFirst = [...TERMS.keys()].sort((a, b) => b.length - a.length);
const ANY_TERM = new RegExp(`\\b(${longestFirst.map((term) => term.replace(/[^\w ]/g, "\\$&")).join("|")})\\b`);

export interface Phrase {
  words: string;
  page?: PageId;
}

/** Cuts a text at its terms. Each page is led to once, and `except` never. */
export function phrasesOf(text: string, except?: PageId): Phrase[] {
  const linked = new Set([except]);
  return text.split(ANY_TERM).map((words) => {
    const page = TERMS.get(words) ?? (words === text ? pageNamed(text) : undefined);
    if (!page || linked.has(page)) return { words };
    linked.add(page);
    return { words, page };
  });
}
