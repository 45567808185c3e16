import { existsSync, readFileSync, writeFileSync } from "node:fs";

const HEADING = "# Second Wind bots, one token a line";

/** Any other file is refused, since it would be overwritten. */
export function readRegulars(file: string): string[] {
  if (!existsSync(file)) return [];
  const [heading, ...tokens] = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  if (heading !== HEADING)
    throw new Error(`${file} is not a list of bots. Give --regulars a new file's name.`);
  return tokens;
}

export function saveRegulars(file: string, tokens: readonly string[]): void {
  writeFileSync(file, `${[HEADING, ...tokens].join("\n")}\n`, { mode: 0o600 });
}
