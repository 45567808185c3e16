import { at, maxBy, minBy, sumBy } from "../../core/lists.ts";
import type { Fitting } from "../../core/loadout.ts";
import { clamp } from "../../core/maths.ts";
import { ratingByLuck } from "../expectation.ts";
import { bonusesFor, NEAR_LIMIT_SHARE } from "../preview/bonuses.ts";
import { keepsClearOf } from "../preview/extras.ts";
import { chanceUnder, ladderPays, limitGustMs } from "../preview/ladder.ts";
import { bracing, marginWith } from "../preview/margin.ts";
import type { Point3 } from "../preview/sail.ts";
import { hasSpare, inStock } from "../preview/stock.ts";
import type { CornerPull } from "../schema/night.ts";
import type { Rig } from "../schema/rig.ts";
import type { Anchor, Range } from "../schema/yard.ts";
import { squallLoadsKn } from "../storm/corner.ts";
import { healthOf, meanCover } from "../storm/garden.ts";
import type { Hanging } from "../storm/hanging.ts";
import { runTo, startStorm } from "../storm/run.ts";
import { costOfLosing } from "../storm/squall.ts";
import type { Scenario, Site } from "../storm/state.ts";

// Puts a price on a sail for a job from the deck, in a few microseconds, from whatever is believed about it. The
// belief may come from a glance, a pull or a trial storm. The solver and the bots both shortlist by it.

/** How far a bed's health, or the share of anything sheltered, can land from what was expected. */
const HEALTH_DOUBT = 12;
const SHELTER_DOUBT = 0.16;
/** A forecast's loads run from about this share under the middling storm's to as much over. */
const LOAD_SPREAD = 0.24;

/** What a sail is believed to do for the yard, if it stays up. */
export interface Shelter {
  sail: readonly Point3[];
  health: number;
  cover: number;
  /** For each extra. */
  sheltered: readonly number[];
  pondKg: number;
}

/** A sail whose fittings are not yet chosen. */
export interface Reading extends Shelter {
  rig: Rig;
  anchors: readonly Anchor[];
  corners: readonly CornerPull[];
}

/** A corner that is up. What it holds runs from a bad anchor's figure to a sound one's. */
export interface Bearer {
  anchor: Anchor;
  fitting: Fitting;
  loadKn: Range;
  squallKn: Range;
  holdsKn: Range;
}

/** Whose appraisal it is. */
export interface Taste {
  /** The most that can be spent. */
  cash: number;
  /** The share of the extras' and the ladder's pay that counts. */
  ambition: number;
  /** What it would cost, beyond the money, to come out of the night this far ahead or behind. */
  ruinAt?: (takings: number) => number;
}

export interface Appraisal {
  /** Expected pay, before the fittings' cost. */
  pay: number;
  holdChance: number;
}

export interface Plan extends Appraisal {
  /** With its fittings. Its pay is net of them. */
  rig: Rig;
  reading: Reading;
}

/** What a sail does in one storm with nothing able to break, with its loads spread as the forecast spreads them. */
export function readByTrial(site: Site, middling: Scenario, rig: Rig, hanging?: Hanging): Reading {
  const storm = runTo(startStorm(site, middling, rig, hanging), middling.weather.endStep);
  const { squallsMs, odds } = site.sheet.forecast;
  const squallsKn = squallsMs && squallLoadsKn(storm, odds.squallGustMs);
  return {
    rig,
    sail: storm.hanging.sail,
    anchors: storm.hanging.anchors,
    health: healthOf(storm.garden),
    cover: meanCover(storm.garden),
    sheltered: storm.garden.extras.map(meanCover),
    pondKg: storm.deepestPondKg,
    corners: storm.corners.map(({ peakKn, snatchShare, wear }, index) => {
      const loadKn = { low: peakKn * (1 - LOAD_SPREAD), high: peakKn * (1 + LOAD_SPREAD) };
      return { loadKn, squallKn: squallsKn?.[index] ?? loadKn, snatchShare, wear };
    }),
  };
}

function chanceOver(value: number, mark: number, doubt: number): number {
  return clamp(0.5 + (value - mark) / (2 * doubt), 0, 1);
}

/** How far into a range of loads a rating reaches: 0 at the mildest storm and 1 at the wildest. */
export function reachInto({ low, high }: Range, holdsKn: number): number {
  return (holdsKn - low) / Math.max(high - low, 0.01);
}

/** One way that the anchors in doubt could turn out. */
interface Way {
  chance: number;
  /** The least of the corners' reaches into the job's loads, and the gust that the first would go at in a squall. */
  reach: number;
  limitMs: number;
}

/** The corners share one storm, so the worst sets the odds. Each doubtful anchor is a throw of its own. */
function waysOf({ sheet }: Site, bearers: readonly Bearer[]): Way[] {
  let ways: Way[] = [{ chance: 1, reach: 1, limitMs: Number.MAX_VALUE }];
  for (const { anchor, loadKn, squallKn, holdsKn } of bearers) {
    const narrow = (way: Way, kn: number): void => {
      way.reach = Math.min(way.reach, reachInto(loadKn, kn));
      way.limitMs = Math.min(way.limitMs, limitGustMs(squallKn, sheet.forecast.odds.squallGustMs, kn));
    };
    const sound = anchor.doubt && holdsKn.low < holdsKn.high ? anchor.doubt.soundChance : 1;
    const ifSound = sound < 1 ? ways.map((way) => ({ ...way, chance: way.chance * sound })) : [];
    for (const way of ways) {
      if (sound < 1) way.chance *= 1 - sound;
      narrow(way, holdsKn.low);
    }
    for (const way of ifSound) narrow(way, holdsKn.high);
    if (sound < 1) ways = [...ifSound, ...ways];
  }
  return ways;
}

export function winChanceOf({ rigging, sheet }: Site, { health, cover }: Shelter, isWhole: boolean): number {
  const { winHealth, steelCover } = rigging.rules;
  if (sheet.forecast.healthFloor >= winHealth) return 1;
  const onSteel = sheet.beyondSaving && isWhole ? chanceOver(cover, steelCover, SHELTER_DOUBT) : 0;
  return Math.max(chanceOver(health, winHealth, HEALTH_DOUBT), onSteel);
}

/** What a sail's shelter earns on a won night, whatever its fittings. */
interface Takings {
  /** The extras' tags, each by its chance, and all of them by the chance of the least likely. */
  tags: number;
  fullHouse: number;
  clearway: number;
}

export function takingsUnder({ sheet }: Site, { sheltered, sail }: Shelter): Takings {
  const { extras = [], clearway } = sheet.yard;
  let [tags, allTags, least] = [0, 0, 1];
  extras.forEach(({ pay }, index) => {
    const chance = chanceOver(at(sheltered, index), sheet.stakes?.extraCover ?? 1, SHELTER_DOUBT);
    tags += pay * chance;
    allTags += pay;
    least = Math.min(least, chance);
  });
  return {
    tags,
    fullHouse: least * allTags,
    clearway: clearway && keepsClearOf(sail, clearway) ? clearway.pay : 0,
  };
}

function bonusesOf(
  { sheet: { tracks } }: Site,
  shelter: Shelter,
  bearers: readonly Bearer[],
  fullHouse: number,
): number {
  const { sail, pondKg, health } = shelter;
  if (!tracks || bearers.length < sail.length) return 0;
  return bonusesFor(tracks, {
    sail,
    pondKg,
    health,
    fullHouse,
    anchors: bearers.map(({ anchor }) => anchor),
    fittings: bearers.map(({ fitting }) => fitting.id),
    nearLimit: sumBy(
      bearers,
      ({ loadKn, holdsKn }) => 1 - chanceUnder(loadKn, NEAR_LIMIT_SHARE * holdsKn.high),
    ),
  });
}

/** What a sail on these corners can be expected to pay from here, if `spent` has yet to come out of the cash. */
export function appraise(
  site: Site,
  shelter: Shelter,
  bearers: readonly Bearer[],
  { ambition, ruinAt }: Taste,
  spent: number,
  { tags, fullHouse, clearway }: Takings = takingsUnder(site, shelter),
): Appraisal {
  const { terms, stakes, forecast } = site.sheet;
  const isWhole = bearers.length === shelter.sail.length;
  const lostFee = site.rigging.rules.pay.lostShare * terms.fee;
  const garden = (terms.gardenMax * shelter.health) / 100;
  const refund = terms.refundShare * sumBy(bearers, ({ fitting }) => fitting.price);
  const winChance = winChanceOf(site, shelter, isWhole);
  const onTop =
    terms.fee - lostFee + clearway + ambition * (tags + bonusesOf(site, shelter, bearers, fullHouse));
  const standing = lostFee + garden + refund + terms.cleanBonus + winChance * onTop;
  const weakest = minBy(bearers, ({ loadKn, holdsKn }) => holdsKn.low / loadKn.high) ?? at(bearers, 0);
  const { anchor, fitting } = weakest;
  const atRisk = costOfLosing(site, {
    anchor,
    price: fitting.price,
    tearsOut: anchor.ratingKn.low < fitting.holdsKn,
  });
  // One corner going tends to take another with it, and half the garden.
  const salvage = lostFee + garden / 2 + refund * 0.75 + terms.cleanBonus / 2 - atRisk;
  const fallen = salvage - (ruinAt?.(salvage - spent - atRisk) ?? 0);
  const appraisal = { pay: 0, holdChance: 0 };
  for (const { chance, reach, limitMs } of waysOf(site, bearers)) {
    const odds = (isWhole && forecast.squallsMs?.map((gustMs) => chanceUnder(gustMs, limitMs))) || null;
    const pot = stakes && odds ? Math.max(...ladderPays(stakes, odds, atRisk)) : 0;
    // A reach below zero still says which of two hopeless rigs is nearer to holding.
    const held = reach < 0 ? Math.max(reach, -1) / 10 : reach;
    appraisal.pay += chance * (fallen + held * (standing + winChance * ambition * pot - fallen));
    appraisal.holdChance += chance * Math.max(0, reach);
  }
  return appraisal;
}

/** A guy wire goes on the anchor with least to spare. */
function anchorToGuy({ sheet }: Site, { anchors, corners }: Reading): string | undefined {
  if (!sheet.gear.props.some(({ effect }) => effect === "guy-wire")) return undefined;
  return minBy(anchors, (anchor) => anchor.ratingKn.low / at(corners, anchors.indexOf(anchor)).loadKn.high)
    ?.id;
}

/** The best fittings for a sail. From the cheapest, it strengthens whichever corner has least to spare. */
export function planFor(site: Site, reading: Reading, taste: Taste): Plan {
  const { gear } = site.sheet;
  const stock = inStock(gear, []);
  const guyed = anchorToGuy(site, reading);
  const anchorsKn = reading.anchors.map((anchor) => {
    const braced = bracing(gear, { guyed }, anchor.id);
    return { low: braced * ratingByLuck(anchor, 1), high: braced * ratingByLuck(anchor, 0) };
  });
  const bearerAt = (corner: number, fitting: Fitting): Bearer => {
    const { loadKn, squallKn, holdsKn } = marginWith(
      at(reading.corners, corner),
      fitting,
      at(anchorsKn, corner),
    );
    return { anchor: at(reading.anchors, corner), fitting, loadKn, squallKn, holdsKn };
  };
  const bearers = reading.anchors.map((_, corner) => bearerAt(corner, at(stock, 0)));
  const earned = takingsUnder(site, reading);
  const tried: (Appraisal & { fittings: Fitting[] })[] = [];
  for (let cost = bearers.length * at(stock, 0).price, isLast = false; !isLast; ) {
    const weakest =
      minBy(bearers, ({ squallKn, loadKn, holdsKn }) => holdsKn.high / (squallKn.low + loadKn.high)) ??
      at(bearers, 0);
    const corner = bearers.indexOf(weakest);
    const fitted = bearers.map(({ fitting }) => fitting.id);
    const stronger = stock.find((next) => next.holdsKn > weakest.fitting.holdsKn && hasSpare(next, fitted));
    const dearer = cost + (stronger?.price ?? 0) - weakest.fitting.price;
    isLast = !stronger || dearer > taste.cash || weakest.holdsKn.high >= at(anchorsKn, corner).high;
    // Fittings that would go in the mildest storm are worth a thought only if there are no better.
    if (isLast || weakest.holdsKn.high > weakest.loadKn.low) {
      const { pay, holdChance } = appraise(site, reading, bearers, taste, cost, earned);
      tried.push({ pay: pay - cost, holdChance, fittings: bearers.map(({ fitting }) => fitting) });
    }
    if (stronger) bearers[corner] = bearerAt(corner, stronger);
    cost = dearer;
  }
  const { pay, holdChance, fittings } = maxBy(tried, (each) => each.pay) ?? at(tried, 0);
  const corners = reading.rig.corners.map((corner, index) => ({
    ...corner,
    fitting: at(fittings, index).id,
  }));
  return { pay, holdChance, reading, rig: { ...reading.rig, corners, ...(guyed && { guyed }) } };
}
