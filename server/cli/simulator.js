// Stands in for the build's simulator.js when the command runs from its sources: a new process cannot read TypeScript.
import { tsImport } from "tsx/esm/api";

export const { playAiGame } = await tsImport("./simulation.ts", import.meta.url);
