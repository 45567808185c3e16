import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

// A release's fixtures are gzipped, which makes them a tenth of the size and keeps editors and formatters off them.

export function writeFrozen(path, value) {
  writeFileSync(`${path}.json.gz`, gzipSync(JSON.stringify(value)));
}

export function readFrozen(path) {
  return JSON.parse(gunzipSync(readFileSync(`${path}.json.gz`)).toString());
}

function copyFiles(from, to, isWanted, rename, convert) {
  for (const name of readdirSync(from, { recursive: true })) {
    if (!statSync(join(from, name)).isFile() || !isWanted(name)) continue;
    mkdirSync(dirname(join(to, name)), { recursive: true });
    writeFileSync(join(to, rename(name)), convert(readFileSync(join(from, name))));
  }
}

/** Every database, with its write-ahead log. */
export function packDataFolder(dataDir, folder) {
  copyFiles(
    dataDir,
    folder,
    (name) => /\.sqlite(-wal)?$/.test(name),
    (name) => `${name}.gz`,
    gzipSync,
  );
}

export function unpackDataFolder(folder, dataDir) {
  copyFiles(
    folder,
    dataDir,
    (name) => name.endsWith(".gz"),
    (name) => name.slice(0, -3),
    gunzipSync,
  );
}

/** What a player owns in a career, as its view shows it. No change of content may alter any of it. */
export function belongingsIn({ weekNumber, savings, levels, totals, fleet, week }) {
  const { day, phase, wallet, nights, bag } = week;
  return {
    weekNumber,
    savings,
    levels,
    totals,
    fleet: { ships: fleet.ships.map(({ id, name }) => ({ id, name })) },
    week: {
      day,
      phase,
      wallet,
      nights,
      bag: { finds: bag.finds.map(({ id, record, paid }) => ({ id, record, paid })) },
    },
  };
}
