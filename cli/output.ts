type Rows = readonly (readonly (string | number)[])[];

/** Lines up rows of text under their headings: so many columns to the left, and the others to the right. */
export function makeTable(headings: readonly string[], rows: Rows, leftColumns = 1): string {
  const cells = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A table of words, not figures. */
export function makeList(headings: readonly string[], rows: Rows): string {
  return makeTable(headings, rows, headings.length);
}

/** A line that quotes a file or a player must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Control}\p{Bidi_Control}]/gu, "?");
}

export function againstTarget(isMet: boolean, target: string): string {
  return `the target of ${target} is ${isMet ? "met" : "NOT met"}`;
}

/** Under --json only the figures go to standard output. */
export function print(json: boolean | undefined, figures: object, ...paragraphs: string[]): void {
  console.log(json ? JSON.stringify(figures) : paragraphs.join("\n\n"));
}
