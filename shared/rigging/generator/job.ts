import { at } from "../../core/lists.ts";
import { roundTo, wrapDeg } from "../../core/maths.ts";
import { stream } from "../../core/random.ts";
import { fill } from "../../core/words.ts";
import { standardTerms } from "../pay.ts";
import type { StormTrait } from "../preview/traits.ts";
import { CLASSIC_TRAITS, hasTrait } from "../preview/traits.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { RiggingContent, Rung } from "../schema/content.ts";
import type { StormCard } from "../schema/deck.ts";
import type { Job, JobRules, JobSheet, Terms } from "../schema/job.ts";
import type { Forecast } from "../schema/storm.ts";
import type { Range, Yard } from "../schema/yard.ts";
import { eachOdds, within } from "../weather/draws.ts";
import { factorOf } from "./conditions.ts";

/** How far off a funnel's bearing a corner block's wind may be expected. */
const OFF_FUNNEL_DEG = 12;
/** How far the wind swings at the change. */
const SWING_DEG: Range = { low: 90, high: 160 };
const HIGHEST_STREET_NUMBER = 140;

export function around(middle: number, eitherWay: number): Range {
  return { low: roundTo(middle - eitherWay, 2), high: roundTo(middle + eitherWay, 2) };
}

export function traitsOf({ traits, threat }: Rung): StormTrait[] {
  return traits ?? CLASSIC_TRAITS[threat];
}

export function drawForecast(
  { rules }: RiggingContent,
  rung: Pick<StormCard, Exclude<keyof StormCard & keyof Rung, "beyondSaving">>,
  conditions: Conditions,
  funnelDeg: number | null,
  seed: string,
): Forecast {
  const random = stream(seed, "forecast");
  const { threat, startHour, endHour, leak, healthFloor } = rung;
  const ratedGustMs = roundTo(rung.ratedGustMs * factorOf(conditions, "gust"), 1);
  const gusts = ({ low, high }: Range): Range => ({
    low: roundTo(low * ratedGustMs, 2),
    high: roundTo(high * ratedGustMs, 2),
  });
  const bearings = funnelDeg === null ? random.pick(rung.fromDeg) : around(funnelDeg, OFF_FUNNEL_DEG);
  const fromDeg = Math.round(within(bearings, random.next()));
  const veer = factorOf(conditions, "veer");
  const harm = within(rung.harm, random.next()) * factorOf(conditions, "harm");
  return {
    threat,
    traits: rung.traits,
    ratedGustMs,
    startHour,
    endHour,
    beforeDeg: wrapDeg(Math.round(fromDeg + within(SWING_DEG, random.next()))),
    rain: roundTo(rung.rain * factorOf(conditions, "rain"), 2),
    leak,
    slant: factorOf(conditions, "slant"),
    healthFloor,
    odds: {
      changeHour: around(within(rung.changeHour, random.next()), rules.odds.changeHours),
      fromDeg: around(fromDeg, rules.odds.fromDeg),
      veerDeg: around(
        Math.round(random.between(-1, 1) * rules.odds.mostVeerDeg * veer),
        rules.odds.veerDeg * veer,
      ),
      firstGustMs: gusts(rules.odds.firstGust),
      secondGustMs: gusts(rules.odds.secondGust),
      squallGustMs: gusts(rules.odds.squallGust),
      harm: around(harm, harm * rules.odds.harmShare),
    },
  };
}

export function termsFor(rigging: RiggingContent, forecast: Forecast, conditions: Conditions): Terms {
  const terms = standardTerms(rigging, forecast.ratedGustMs);
  const overtimeBonus = hasTrait(forecast, "lull") ? terms.overtimeBonus : 0;
  return {
    fee: Math.round(terms.fee * factorOf(conditions, "fee")),
    gardenMax: Math.round(terms.gardenMax * factorOf(conditions, "garden")),
    cleanBonus: Math.round(terms.cleanBonus * factorOf(conditions, "clean")),
    overtimeBonus: Math.round(overtimeBonus * factorOf(conditions, "overtime")),
    refundShare: roundTo(terms.refundShare * factorOf(conditions, "refund"), 2),
  };
}

export function rulesFor(
  { rules }: RiggingContent,
  { freePulls }: Pick<Rung, "freePulls">,
  conditions: Conditions,
): JobRules {
  return {
    pulls: freePulls ? null : (conditions.pulls ?? rules.pulls),
    weeklyStock: conditions.weeklyStock ?? {},
    noTension: conditions.noTension ?? null,
    wearFactor: factorOf(conditions, "wear"),
    fatigueFactor: factorOf(conditions, "fatigue"),
  };
}

/** Each secret has a stream of its own, so that the first blow gives away nothing of the second. */
export function drawTruth({ odds }: Forecast, seed: string): Omit<Job["secret"], "ratingsKn"> {
  const share = (...label: string[]): number => roundTo(stream(seed, ...label).next(), 3);
  return {
    storm: {
      values: eachOdds((key) => roundTo(within(odds[key], share("storm", key)), 2)),
      gustSeed: stream(seed, "gusts").int(0, 0x7fffffff),
    },
    leans: {
      ahead: eachOdds((key) => share("lean", key)),
      atLull: eachOdds((key) => share("lull-lean", key)),
    },
  };
}

/** The client, address and brief. The two sites never share a client. */
export function drawPaperwork(
  { words }: RiggingContent,
  seed: string,
  night: number,
  { yard, remarks }: { yard: Yard; remarks: readonly string[] },
  dayNumber: number | null,
): Pick<JobSheet, "client" | "address" | "brief"> {
  const clients = stream(seed, "clients").shuffled(words.clients);
  const random = stream(seed, "address", yard.site);
  const briefs = at(words.briefs, Math.min(night, words.briefs.length) - 1);
  const dealt = dayNumber ?? stream(seed, "brief", night).int(0, briefs.length - 1);
  const brief = at(briefs, ((dealt % briefs.length) + briefs.length) % briefs.length);
  // A stranger has one night to mention the worst of it. The retainer lets things slip as the week goes on.
  const remark = remarks[yard.site === "backyard" ? night - 2 : 0];
  return {
    client: at(clients, yard.site === "backyard" ? 0 : 1),
    address: `${random.int(1, HIGHEST_STREET_NUMBER)} ${random.pick(words.streets)}, ${random.pick(words.suburbs)}`,
    brief: [fill(brief, { crop: at(yard.beds, 0).crop }), ...(remark ? [remark] : [])].join(" "),
  };
}
