import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode } from "../problems.ts";
import { GAME_PARTS } from "../serve/data-folder.ts";

/** The coarsest clock that a disk keeps. A file written this lately may be written again with no change of stamp. */
const TICK_MS = 2000;

interface Sighting {
  stamp: string;
  isFresh: boolean;
}

/** What holds the game, by its path in the folder. SQLite makes each `-shm` file again from its log. */
function gameFiles(dataDir: string): Map<string, Sighting> {
  const found = new Map<string, Sighting>();
  const visit = (name: string): void => {
    const stats = name.endsWith("-shm") ? null : statSync(join(dataDir, name), { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const child of readdirSync(join(dataDir, name))) visit(`${name}/${child}`);
    if (stats?.isFile()) {
      const { ino, size, mtimeMs } = stats;
      found.set(name, {
        stamp: `${ino} ${size} ${mtimeMs}`,
        isFresh: Math.abs(Date.now() - mtimeMs) < TICK_MS,
      });
    }
  };
  for (const part of GAME_PARTS) visit(part);
  return found;
}

/** A copy of a data folder that is brought up to date by copying only what has changed. */
export class Mirror {
  private copied = new Map<string, Sighting>();

  constructor(
    private readonly from: string,
    private readonly to: string,
  ) {}

  get names(): string[] {
    return [...this.copied.keys()].sort();
  }

  catchUp(): void {
    const found = gameFiles(this.from);
    for (const [name, { stamp }] of found) {
      const last = this.copied.get(name);
      if ((last?.stamp !== stamp || last.isFresh) && !this.copy(name)) found.delete(name);
    }
    for (const name of this.copied.keys()) if (!found.has(name)) rmSync(join(this.to, name), { force: true });
    this.copied = found;
  }

  /** True if nothing has been written since `catchUp` last looked. */
  isExact(): boolean {
    const found = gameFiles(this.from);
    return (
      found.size === this.copied.size &&
      [...found].every(([name, { stamp }]) => this.copied.get(name)?.stamp === stamp)
    );
  }

  /** False if the file has gone, as an object's log does when the object goes idle. */
  private copy(name: string): boolean {
    const [source, target] = [join(this.from, name), join(this.to, name)];
    mkdirSync(dirname(target), { recursive: true });
    rmSync(target, { force: true });
    try {
      copyFileSync(source, target, constants.COPYFILE_FICLONE);
      return true;
    } catch (error) {
      if (errorCode(error) === "ENOENT" && existsSync(dirname(target))) return false;
      throw error;
    }
  }
}
