import Table from "cli-table3";

/** Plain text, with no colour codes to litter a file or a pipe. */
export function formatTable(head: string[], rows: (string | number)[][]): string {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const row of rows) table.push(row);
  return table.toString();
}
