// A new process cannot read TypeScript by itself.
import { tsImport } from "tsx/esm/api";

export const { playMatch } = await tsImport("./matches.ts", import.meta.url);
