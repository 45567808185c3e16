import type { WorkerOptions } from "miniflare";
import { PREFER_LEAN } from "../../shared/api/lean.ts";
import type { Script } from "./recordings.ts";
import floorSource from "./workers/floor.js?raw";

/** The bare Worker that the game is timed against, on the same Miniflare. */
export const FLOOR_WORKER: WorkerOptions = {
  name: "floor",
  routes: ["*/floor/*"],
  modules: true,
  script: floorSource,
  compatibilityDate: "2026-04-24",
  durableObjects: { FLOOR: { className: "Floor", useSQLite: true } },
};

/** The very same requests, each player's to a bare object of their own. */
export function onFloor(script: Script): Script {
  return { ...script, url: script.url.replace("/api/", "/floor/") };
}

export function preferringLean(script: Script): Script {
  return { ...script, headers: PREFER_LEAN };
}
