// Which folder may import which.

const SYSTEMS = ["rigging", "sale", "workshop", "fleet"];
const PROGRAMS = ["worker", "web", "cli"];

/** The folders of shared/ that each folder of it may import, beside itself. */
const SHARED_LAYERS = {
  core: [],
  ...Object.fromEntries(SYSTEMS.map((system) => [system, ["core"]])),
  game: ["core", ...SYSTEMS],
  ...Object.fromEntries(["api", "telemetry", "bots"].map((top) => [top, ["core", ...SYSTEMS, "game"]])),
  analysis: ["core", ...SYSTEMS, "game", "api", "bots"],
};

function sharedFault(path, { target, isPackage }) {
  if (isPackage) return /^(zod$|@noble\/hashes\/)/.test(target) ? null : "shared/ takes only zod and hashes";
  const [targetTop, targetFolder] = target.split("/");
  if (targetTop !== "shared") return "shared/ imports only itself, and takes content as an argument";
  const folder = path.split("/")[1];
  const allowed = SHARED_LAYERS[folder];
  if (!allowed || folder === targetFolder || allowed.includes(targetFolder)) return null;
  return `shared/${folder}/ may import only ${[folder, ...allowed].join(", ")}`;
}

/** Whether running a file would load a package, which in shared/ means zod or the hashing behind secrets. */
function loadsPackage(path, byPath, seen = new Set()) {
  if (seen.has(path)) return false;
  seen.add(path);
  return (byPath.get(path)?.imports ?? []).some(
    ({ target, isPackage, typeOnly }) => !typeOnly && (isPackage || loadsPackage(target, byPath, seen)),
  );
}

/** The browser's client is typed from the server's routes. */
function isApiType({ target, typeOnly, names }) {
  return target === "worker/app.ts" && typeOnly && names.join() === "Api";
}

function programFault(program, imported, byPath) {
  const { target, isPackage, typeOnly } = imported;
  if (isPackage || (program === "web" && isApiType(imported))) return null;
  const targetTop = target.split("/")[0];
  if (targetTop === "dev") return "nothing that is built may import dev/";
  if (PROGRAMS.includes(targetTop) && targetTop !== program) return "worker/, web/ and cli/ stand apart";
  if (program !== "web" || typeOnly) return null;
  if (target === "content/index.ts") return "the view carries the content that web/ needs";
  if (targetTop === "shared" && loadsPackage(target, byPath))
    return "web/ takes only types and small pure parts";
  return null;
}

export function importFaults(sources) {
  const byPath = new Map(sources.map((source) => [source.path, source]));
  return sources.flatMap(({ path, imports }) =>
    imports.flatMap((imported) => {
      const top = path.split("/")[0];
      const fault = top === "shared" ? sharedFault(path, imported) : programFault(top, imported, byPath);
      return fault ? [`${path} imports ${imported.target}: ${fault}`] : [];
    }),
  );
}
