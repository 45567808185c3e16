import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Content } from "../../../shared/game/content.ts";
import { LabProblem } from "../lab.ts";
import { readJson, writeWhole } from "../reports-folder.ts";

interface Edit {
  /** Within the content folder. */
  file: string;
  old: string;
  new: string;
}

/** The files that a proposal may change, and what each one holds. */
const FILES: Record<string, (content: Content) => unknown> = {
  "workshop/prices.json": ({ workshop }) => workshop.prices,
  "career/licences.json": ({ career }) => career.seasons?.licences,
  "fleet/freight.json": ({ fleet: { start, rules, freight, specials } }) => ({
    start,
    rules,
    freight,
    specials,
  }),
};

const STRING_OR_NUMBER = /"(?:\\.|[^"\\])*"|(-?\d[\d.eE+-]*)/g;

/** JSON text with the numbers of a value that has the same shape, so that its layout is left alone. */
function withNumbersOf(text: string, value: unknown): string {
  const numbers = [...JSON.stringify(value).matchAll(STRING_OR_NUMBER)].flatMap(([, number]) => number ?? []);
  return text.replace(STRING_OR_NUMBER, (token, number) => (number ? (numbers.shift() ?? token) : token));
}

/** Stops unless the folder holds the very figures that were measured, so that nobody's edit is overwritten. */
export function checkSource(folder: string, content: Content): void {
  for (const [file, partOf] of Object.entries(FILES)) {
    const path = join(folder, file);
    if (!existsSync(path)) {
      throw new LabProblem("no-content", `There is no ${path}. Run this in a checkout, or give --content.`);
    }
    if (JSON.stringify(readJson(path)) !== JSON.stringify(partOf(content))) {
      throw new LabProblem("stale-build", `${path} is not what this build holds. Build again, then propose.`);
    }
  }
}

export function editsFor(folder: string, content: Content, proposed: Content): Edit[] {
  checkSource(folder, content);
  return Object.entries(FILES).flatMap(([file, partOf]) => {
    if (isDeepStrictEqual(partOf(content), partOf(proposed))) return [];
    const old = readFileSync(join(folder, file), "utf8");
    return { file, old, new: withNumbersOf(old, partOf(proposed)) };
  });
}

/** A unified diff that `git apply` takes at the root of a checkout. */
export function makeDiff(edits: readonly Edit[]): string {
  const patch = ({ file, old, new: text }: Edit): string =>
    createTwoFilesPatch(`a/content/${file}`, `b/content/${file}`, old, text, undefined, undefined, {
      headerOptions: FILE_HEADERS_ONLY,
    });
  return edits.map(patch).join("");
}

export function applyEdits(folder: string, edits: readonly Edit[]): void {
  for (const edit of edits) writeWhole(join(folder, edit.file), edit.new);
}
