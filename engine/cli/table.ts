// Lays out rows of text in columns.

/** The first column is set to the left, and the others to the right. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);

  return rows.map((row) => row.map(pad).join('   ')).join('\n');
}
