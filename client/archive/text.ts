import type { ExportTerms } from "../../shared/saves/game-file.ts";

export const EXPORT = {
  label: "Export game",
  hint: "Saves the game as one file, which you can import on any World's Fable server.",
  watching: "Only a player can export the game.",
  confirm: "Export anyway",
  cancel: "Cancel",
  done: (name: string) => `Exported as ${name}.`,
};

export const EXPORT_WARNINGS: Partial<Record<ExportTerms, string>> = {
  goesSolo: "The file shows the whole map, so this becomes a solo game: nobody else can ever join it.",
  staysOver: "The file shows every god's secrets, so nobody can play on in this game afterwards.",
};

export const IMPORT = {
  label: "Import a game",
  file: "Game file",
  drop: "Drop the file to open it",
  busy: "Reading the file…",
  oneOnly: "Drop one game file at a time.",
  unsent: "The file could not be sent. Check that it is a file and not a folder, and that you are online.",
};
