import { at } from "../../../shared/core/lists.ts";
import { lerp, roundTo } from "../../../shared/core/maths.ts";
import type { RiggerProfile } from "../../../shared/rigging/schema/content.ts";

export interface Settings {
  /** An entry for content/rigging/bots.json. */
  rigger: RiggerProfile;
  /** The two profiles that people fall between, and how far toward the stronger. Null beyond either end. */
  between: { weaker: string; stronger: string; share: number } | null;
}

const COUNTS = ["glances", "shortlist"] as const;
const SHARES = ["eyeError", "loadError", "siteSense"] as const;

/**
 * The nearest profile, with its eye and judgement moved to where people stand between two profiles. `standings`
 * runs from the weakest, with the nights a week by which each is behind people.
 */
export function nearestSettings(
  standings: readonly { profile: RiggerProfile; behind: number }[],
  nearestId: string,
): Settings {
  const rigger = {
    ...(standings.find(({ profile }) => profile.id === nearestId) ?? at(standings, 0)).profile,
  };
  const above = standings.findIndex(({ behind }) => behind < 0);
  if (above < 1) return { rigger, between: null };
  const [weaker, stronger] = [at(standings, above - 1), at(standings, above)];
  const share = roundTo(weaker.behind / (weaker.behind - stronger.behind), 2);
  for (const name of COUNTS)
    rigger[name] = Math.round(lerp(weaker.profile[name], stronger.profile[name], share));
  for (const name of SHARES)
    rigger[name] = roundTo(lerp(weaker.profile[name], stronger.profile[name], share), 3);
  return { rigger, between: { weaker: weaker.profile.id, stronger: stronger.profile.id, share } };
}
