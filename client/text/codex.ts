import { counted } from "./words.ts";

export const CODEX = {
  title: "Codex",
  search: "Search the codex",
  chapters: "Chapters",
  contents: "Contents",
  back: "Back",
  welcome: "All that the gods know. Underlined words, here and in the game, lead to their pages.",
  ruleSet: "Rule set",
  rulesInPlay: (name: string) => `${name} rules`,
  pages: (count: number) => counted(count, "page"),
  found: (count: number) => (count > 0 ? `${counted(count, "page")} found` : "Nothing by that name."),
  mentions: "See also",
};
