// Stands in for the build's worker.js when the server runs from its sources: a new thread cannot read TypeScript.
import { tsImport } from "tsx/esm/api";

await tsImport("./database-thread.ts", import.meta.url);
