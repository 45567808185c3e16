import { build } from "vite";
import { hashesOf, record } from "./engine-hashes.ts";

/** An engine runs `bundle`, then `expression`, which saves and restores after every action. It must give `inNode`. */
export async function determinismCheck() {
  const games = [record("daily", "one"), record("daily", "two"), record("career", "three")];
  const lib = { entry: "test/support/engine-hashes.ts", formats: ["iife"], name: "engine" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  return {
    bundle: output[0].code,
    expression: `${JSON.stringify(games)}.map((game) => engine.hashesOf(game, { restoring: true }))`,
    inNode: games.map((game) => hashesOf(game, { restoring: false })),
  };
}
