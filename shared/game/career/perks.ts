import type { Loadout } from "../../core/loadout.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { loadoutFor } from "../../workshop/loadout.ts";
import type { Content } from "../content.ts";
import { advance, hasSeasons, progressOf, type Seasonal } from "./progress.ts";
import type { CareerState } from "./schema.ts";
import type { Perk } from "./seasons-schema.ts";
import type { CareerStep } from "./step.ts";

// What money cannot buy: the named storms' prizes, and the regulars' keepsakes.

/** All of a career that decides what it brings to a job. */
export type Outfit = Pick<CareerState, "levels" | "van"> & {
  progress?: { perkIds: readonly string[] } | undefined;
};

export function perksOf(content: Content, { progress }: Pick<Outfit, "progress">): Perk[] {
  if (!hasSeasons(content) || !progress) return [];
  const { prizes, regulars } = content.career.seasons;
  return [...prizes, ...regulars.map(({ keepsake }) => keepsake)].filter(({ id }) =>
    progress.perkIds.includes(id),
  );
}

export function extraOf(
  content: Content,
  career: Pick<Outfit, "progress">,
  kind: Perk["gives"]["kind"],
): number {
  return perksOf(content, career).filter(({ gives }) => gives.kind === kind).length;
}

export function vanPlacesOf(content: Content, career: Pick<Outfit, "progress">): number {
  return content.workshop.vanPlaces + extraOf(content, career, "van-place");
}

export function careerLoadout(content: Content, outfit: Outfit): Loadout {
  const loadout = loadoutFor(content, outfit.levels, outfit.van);
  const gifts = perksOf(content, outfit).map(({ gives }) => gives);
  const extraMoves = extraOf(content, outfit, "move");
  return {
    ...loadout,
    cloths: [...loadout.cloths, ...gifts.flatMap((gift) => (gift.kind === "cloth" ? gift.cloth : []))],
    fittings: [
      ...loadout.fittings,
      ...gifts.flatMap((gift) => (gift.kind === "fitting" ? gift.fitting : [])),
    ],
    ...(extraMoves > 0 && { extraMoves }),
  };
}

/** The prizes that are left, while one is owed. */
export function prizesOffered(content: Seasonal, career: CareerState): Perk[] {
  const { prizesDue, perkIds } = progressOf(career);
  return prizesDue > 0 ? content.career.seasons.prizes.filter(({ id }) => !perkIds.includes(id)) : [];
}

export function choosePrize(content: Seasonal, step: CareerStep, prizeId: string): Result<CareerStep> {
  if (!prizesOffered(content, step.state).some(({ id }) => id === prizeId)) {
    return refuse("no-such-prize", "That prize is not on offer. Beating a named storm earns one.");
  }
  const { prizesDue, perkIds } = progressOf(step.state);
  const fields = { prizesDue: prizesDue - 1, perkIds: [...perkIds, prizeId] };
  return ok(advance(step, fields, { type: "prize-taken", prizeId }));
}
