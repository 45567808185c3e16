import type { Loadout } from "../../core/loadout.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { startFleet } from "../../fleet/apply.ts";
import { checkVan } from "../../workshop/purchase.ts";
import type { Content } from "../content.ts";
import { startWeek } from "../week/days.ts";
import type { WeekState } from "../week/schema.ts";
import { canHire } from "./apprentice.ts";
import { careerLoadout, type Outfit, vanPlacesOf } from "./perks.ts";
import { planCareerWeek, retainersOffered } from "./plan.ts";
import { advance, hasSeasons, type Seasonal } from "./progress.ts";
import type { CareerAction, CareerState } from "./schema.ts";
import { joined } from "./seasons.ts";
import { book, type CareerStep, change } from "./step.ts";
import { viewCareerStereo, wearRecords } from "./stereo.ts";

export const QUIET_NIGHT: CareerState["overnight"] = { auction: [], landings: [], unsealed: [] };

export function startCareer(content: Content, seed: string): CareerState {
  return joined(content, blankCareer(content, seed));
}

export function blankCareer(content: Content, seed: string): CareerState {
  return {
    kind: "career",
    seed,
    weekNumber: 1,
    savings: 0,
    levels: {},
    van: [],
    topGrade: 1,
    townId: content.sale.homeTownId,
    week: null,
    lastWeek: null,
    rumours: [],
    fleet: startFleet(content),
    voucher: 0,
    lots: [],
    lotsThisWeek: 0,
    overnight: QUIET_NIGHT,
    totals: { nightsWon: 0, cleanWeeks: 0, bestWeek: 0, worth: 0, records: 0, gems: 0, money: {} },
    card: null,
  };
}

export function mondayLoadout(content: Content, outfit: Outfit & { voucher: number }): Loadout {
  const loadout = careerLoadout(content, outfit);
  return { ...loadout, extraFloat: loadout.extraFloat + outfit.voucher };
}

function stereoFor(content: Seasonal, career: CareerState): WeekState["loaded"] {
  const { slots, loaded } = viewCareerStereo(content, career);
  return { slots, tracks: loaded.map(({ track }) => track) };
}

export function leaveDepot(
  content: Content,
  step: CareerStep,
  choice: Extract<CareerAction, { type: "start-week" }>,
): Result<CareerStep> {
  const career = step.state;
  if (career.week) return refuse("week-in-progress", "This week has already started.");
  if (!retainersOffered(content, career).some(({ id }) => id === choice.retainerId)) {
    return refuse("unknown-retainer", "That retainer is not on offer this week.");
  }
  if (choice.grade < 1 || choice.grade > career.topGrade) {
    return refuse("not-licensed", `Your licence runs to grade ${career.topGrade}.`);
  }
  const packed = checkVan(content, career.levels, choice.van, vanPlacesOf(content, career));
  if (!packed.ok) return packed;
  const { apprentice = false } = choice;
  if (apprentice && !(hasSeasons(content) && canHire(content, career))) {
    return refuse("no-apprentice", "Your licence does not yet allow an apprentice.");
  }

  const van = packed.value;
  const loadout = mondayLoadout(content, { ...career, van });
  const plan = planCareerWeek(content, career, choice);
  // A Classic week has no stereo, and so wears no record.
  const loaded = hasSeasons(content) && plan.title !== undefined ? stereoFor(content, career) : undefined;
  const week = startWeek(content, plan, { mode: "career", loadout, loaded });
  const started = change(
    loaded ? wearRecords(advance(step, { apprentice })) : step,
    { week, van, voucher: 0, rumours: [] },
    { type: "week-started", week: career.weekNumber },
  );
  if (career.weekNumber > 1) return ok(started);
  const { fuelMoney, lines } = content.career;
  return ok(book(started, { kind: "opening", amount: fuelMoney, note: lines.fuelNote }));
}
