// A backup is a folder: the game's files under files/, and a list of them with their hashes, which is written last.
import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { sumBy } from "../../shared/core/lists.ts";
import { CodedProblem } from "../problems.ts";
import { MIGRATIONS_FOLDER } from "../serve/built.ts";
import { BACKUP_LIST, GAME_PARTS } from "../serve/data-folder.ts";

const FORMAT = 1;
/** A disk commits many files in the time that it takes to commit one. */
const FLUSHED_AT_ONCE = 32;

/** No name can lead out of the folder. */
function isGameFile(name: string): boolean {
  const steps = name.split(/[/\\]/);
  return GAME_PARTS.some((part) => part === steps[0]) && !steps.includes("..");
}

const Manifest = z.object({
  format: z.literal(FORMAT),
  takenAt: z.iso.datetime(),
  /** The last of D1's migrations that its release knew. */
  schema: z.string(),
  files: z
    .array(z.object({ name: z.string().refine(isGameFile), bytes: z.int(), sha256: z.string() }))
    .min(1),
});
export type Manifest = z.infer<typeof Manifest>;
type Listed = Manifest["files"][number];

export const filesOf = (backup: string): string => join(backup, "files");

const latestSchema = (): string => readdirSync(MIGRATIONS_FOLDER).sort().at(-1) ?? "";

async function describeFile(folder: string, name: string): Promise<Listed> {
  const hash = createHash("sha256");
  let bytes = 0;
  for await (const chunk of createReadStream(join(folder, name))) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { name, bytes, sha256: hash.digest("hex") };
}

async function flushFile(path: string): Promise<void> {
  const file = await open(path, process.platform === "win32" ? "r+" : "r");
  await file.sync().finally(() => file.close());
}

/** Waits until they are on the disk itself, where a power cut cannot take them. */
export async function flushFiles(folder: string, names: readonly string[]): Promise<void> {
  for (let from = 0; from < names.length; from += FLUSHED_AT_ONCE) {
    await Promise.all(names.slice(from, from + FLUSHED_AT_ONCE).map((name) => flushFile(join(folder, name))));
  }
}

export async function writeManifest(backup: string, names: string[], takenAt: Date): Promise<Manifest> {
  const files: Listed[] = [];
  for (const name of names) files.push(await describeFile(filesOf(backup), name));
  await flushFiles(filesOf(backup), names);
  const manifest: Manifest = {
    format: FORMAT,
    takenAt: takenAt.toISOString(),
    schema: latestSchema(),
    files,
  };
  writeFileSync(join(backup, BACKUP_LIST), JSON.stringify(manifest, null, 1), { flush: true });
  return manifest;
}

/** Takes the folder, or the list inside it. */
export function findBackup(path: string): string {
  const backup = basename(path) === BACKUP_LIST ? dirname(path) : path;
  if (existsSync(join(backup, BACKUP_LIST))) return backup;
  const stats = statSync(path, { throwIfNoEntry: false });
  const cause = !stats
    ? "There is no such folder."
    : stats.isDirectory()
      ? `It has no ${BACKUP_LIST}. Name a folder that \`second-wind backup\` made, and finished.`
      : "It is a file, and a backup is a folder. If it is an archive of one, unpack it first.";
  throw new CodedProblem("not-a-backup", `${path} is not a backup. ${cause}`);
}

function damaged(backup: string, how: string): CodedProblem {
  return new CodedProblem("damaged-backup", `${backup} is damaged: ${how}. Nothing has been changed.`);
}

function parseJson(text: string): Partial<Record<keyof Manifest, unknown>> | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

export function readManifest(backup: string): Manifest {
  const json = parseJson(readFileSync(join(backup, BACKUP_LIST), "utf8"));
  if (Number(json?.format) > FORMAT || String(json?.schema ?? "") > latestSchema())
    throw new CodedProblem(
      "newer-backup",
      `${backup} was made by a newer version of the game. Use that one.`,
    );
  const parsed = Manifest.safeParse(json);
  if (!parsed.success) throw damaged(backup, `${BACKUP_LIST} cannot be read`);
  return parsed.data;
}

/** Throws at the first file that is not as it was when the backup was taken. */
export async function checkFiles(backup: string, { files }: Manifest): Promise<void> {
  for (const { name, sha256 } of files) {
    if (!existsSync(join(filesOf(backup), name))) throw damaged(backup, `${name} is missing`);
    if ((await describeFile(filesOf(backup), name)).sha256 !== sha256)
      throw damaged(backup, `${name} has changed`);
  }
}

export interface Contents {
  takenAt: string;
  players: number;
  files: number;
  bytes: number;
}

export function contentsOf({ takenAt, files }: Manifest): Contents {
  const players = files.filter(({ name }) => /-Player\/[0-9a-f]{64}\.sqlite$/.test(name)).length;
  return { takenAt, players, files: files.length, bytes: sumBy(files, ({ bytes }) => bytes) };
}
