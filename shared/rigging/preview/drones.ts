import type { DroneEffect } from "../../core/loadout.ts";
import type { Forecast } from "../schema/storm.ts";
import { hasTrait } from "./traits.ts";

/** Why a drone would have nothing to do, or null if it has. Whatever offers a launch asks here. */
export function whyIdle(effect: DroneEffect, forecast: Forecast, isSailUp = true): string | null {
  if (effect === "bomber") return hasTrait(forecast, "falls") ? null : "no hail tonight";
  return effect === "interceptor" || isSailUp ? null : "no sail to help";
}
