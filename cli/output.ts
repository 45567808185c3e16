/** Lines up rows of text under their headings: the first column to the left, the others to the right. */
export function makeTable(
  headings: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const cells = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function againstTarget(isMet: boolean, target: string): string {
  return `the target of ${target} is ${isMet ? "met" : "NOT met"}`;
}

/** Under --json only the figures go to standard output. */
export function print(json: boolean | undefined, figures: object, ...paragraphs: string[]): void {
  console.log(json ? JSON.stringify(figures) : paragraphs.join("\n\n"));
}
