// Stands in for the build's thinker.js when the server runs from its sources: a new thread cannot read TypeScript.
import { tsImport } from "tsx/esm/api";

export const { think, create, importGame } = await tsImport("./tasks.ts", import.meta.url);
