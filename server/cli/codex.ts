import { buildCodex } from "../../shared/content/codex.ts";
import { formatTable } from "./table.ts";

export function printCodex({ json }: { json?: boolean }): void {
  const codex = buildCodex();
  if (json) {
    console.log(JSON.stringify(codex));
    return;
  }
  for (const [kind, entries] of Object.entries(codex)) {
    if (entries.length === 0) continue;
    const rows = entries.map(({ id, name, text }) => [id, name, text ?? ""]);
    console.log(`${kind}\n${formatTable(["Id", "Name", "About"], rows)}\n`);
  }
}
