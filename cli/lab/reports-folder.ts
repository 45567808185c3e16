import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { content } from "../../content/index.ts";
import { hashContent } from "../../shared/game/content.ts";

/** Undefined for a file that is missing or damaged, since all that the lab keeps can be measured again. */
export function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

/** An interrupted run leaves the old file or the new one, never a part of either. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${process.pid}.part`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

type Cached = <Output>(key: unknown, compute: () => Promise<Output>) => Promise<Output>;

const BUILD_FOLDER = /^build-[0-9a-f]{16}$/;

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** A module's text with that of all it imports by a relative path. */
function codeOf(file: URL, seen = new Set<string>()): string {
  if (seen.has(file.href)) return "";
  seen.add(file.href);
  const text = readFileSync(file, "utf8");
  const imports = [...text.matchAll(/^(?:import|export) .*"(\.\/[^"]+)";$/gm)];
  return text + imports.map(([, path = ""]) => codeOf(new URL(path, file), seen)).join("");
}

/**
 * Keeps jobs' outputs on disk. A job is a pure function, so its output is named by its input, content included,
 * and by the code that ran it. What other builds left is dropped.
 */
export function openCache(folder: string, code: URL): Cached {
  const build = `build-${hashOf(codeOf(code)).slice(0, 16)}`;
  mkdirSync(join(folder, build), { recursive: true });
  for (const other of readdirSync(folder).filter((name) => BUILD_FOLDER.test(name) && name !== build)) {
    rmSync(join(folder, other), { recursive: true, force: true });
  }
  return async <Output>(key: unknown, compute: () => Promise<Output>) => {
    const path = join(folder, build, `${hashOf(JSON.stringify(key))}.json`);
    const kept = readJson(path);
    // This build wrote the file, for this very key.
    if (kept !== undefined) return kept as Output;
    const output = await compute();
    writeWhole(path, JSON.stringify(output));
    return output;
  };
}

/** The result that a command last left in the reports folder, whatever content it was measured on. */
export function savedResult<Result>(out: string, name: string): (Result & { contentHash: string }) | null {
  const saved = readJson(join(out, `${name}.json`));
  const isStamped = typeof saved === "object" && saved !== null && "contentHash" in saved;
  // Only `saveResult` writes this file, with the result of the command that it is named for.
  return isStamped ? (saved as Result & { contentHash: string }) : null;
}

export function saveResult(out: string, name: string, result: object): string {
  const json = JSON.stringify({ ...result, contentHash: hashContent(content) }, null, 2);
  writeWhole(join(out, `${name}.json`), `${json}\n`);
  return json;
}
