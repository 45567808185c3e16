export function againstTarget(isMet: boolean, target: string): string {
  return `the target of ${target} is ${isMet ? "met" : "NOT met"}`;
}

/** Under --json only the figures go to standard output. */
export function print(json: boolean | undefined, figures: object, ...paragraphs: string[]): void {
  console.log(json ? JSON.stringify(figures) : paragraphs.join("\n\n"));
}
