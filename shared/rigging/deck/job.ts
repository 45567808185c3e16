import { at } from "../../core/lists.ts";
import { roundTo, wrapDeg } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import { fill } from "../../core/words.ts";
import { factorOf } from "../generator/conditions.ts";
import { around, drawForecast, drawTruth, rulesFor, termsFor } from "../generator/job.ts";
import { type DrawnYard, funnelOnto } from "../generator/yard.ts";
import { middleOf } from "../preview/margin.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { Deck, Occasion, SiteCard, Slot, StormCard } from "../schema/deck.ts";
import type { Job, JobSheet, Turn } from "../schema/job.ts";
import type { Forecast, TurnKind } from "../schema/storm.ts";
import type { Extra, Range, Yard } from "../schema/yard.ts";
import { within } from "../weather/draws.ts";
import { compassWord } from "../words.ts";
import { type DeckContent, swung } from "./site.ts";
import { withSurrounds } from "./surrounds.ts";

/** The cards that make one night. */
export interface Booking {
  night: number;
  slot: Slot;
  site: SiteCard;
  storm: StormCard;
  turn: TurnKind | null;
  /** The week's, on each night at its site. */
  occasion?: Occasion;
  /** Laid on once the job has been proved without them. They are what a career's Kit is for. */
  unproved?: Conditions;
}

/** A blast comes from this far round from the storm's own wind. */
const BLAST_OFF_DEG: Range = { low: 70, high: 150 };

function eitherWay(degrees: Range, random: Random): number {
  return Math.round(within(degrees, random.next())) * (random.chance(0.5) ? 1 : -1);
}

function forecastFor(
  rigging: DeckContent,
  { site, storm }: Booking,
  yard: Yard,
  conditions: Conditions,
  seed: string,
): Forecast {
  const random = stream(seed, "storm-card");
  const plain = drawForecast(rigging, storm, conditions, yard.funnel?.fromDeg ?? null, seed);
  const { lateHarm, dive, sun, swingDeg, squallBaseMs = storm.ratedGustMs } = storm;
  const baseMs = squallBaseMs * factorOf(conditions, "gust");
  const squallsMs = rigging.deck.squalls.map(({ low, high }) => ({
    low: roundTo(low * baseMs, 1),
    high: roundTo(high * baseMs, 1),
  }));
  const veerDeg = swingDeg && around(eitherWay(swingDeg, random), rigging.rules.odds.veerDeg);
  const blast = site.blast && {
    name: site.blast.name,
    hour: storm.endHour - site.blast.hoursToGo,
    fromDeg: wrapDeg(Math.round(middleOf(plain.odds.fromDeg)) + eitherWay(BLAST_OFF_DEG, random)),
    gustMs: roundTo(site.blast.gustShare * baseMs, 1),
  };
  return {
    ...plain,
    odds: { ...plain.odds, squallGustMs: at(squallsMs, 0), ...(veerDeg && { veerDeg }) },
    ...(hasTrait(plain, "ladder") && { squallsMs }),
    ...(lateHarm !== undefined && { lateHarm }),
    ...(dive !== undefined && { dive }),
    ...(sun && { sun }),
    ...(blast && { blast }),
  };
}

/** A willy-willy takes its own path through any yard. Other wind finds a gap only where the site has none. */
function withLane(yard: Yard, { lane }: StormCard, fromDeg: number, random: Random): Yard {
  if (!lane || (yard.funnel && !lane.whirl)) return yard;
  return { ...yard, funnel: funnelOnto(lane, yard, lane.whirl ? random.between(0, 360) : fromDeg) };
}

/** The turn, and what the sheet lets slip of it. */
function drawTurn(
  { turns }: Deck,
  kind: TurnKind,
  late: Extra,
  seed: string,
): { turn: Turn; hint: NonNullable<JobSheet["turn"]> } {
  const shown = stream(seed, "turn-hint");
  const towardDeg = 45 * shown.int(0, 7);
  const byKind: Record<TurnKind, Turn> = {
    backs: { kind: "backs", veerDeg: eitherWay(turns.backsDeg, stream(seed, "turn")) },
    branch: { kind: "branch", towardDeg },
    loose: { kind: "loose", factor: turns.looseFactor },
    extra: { kind: "extra", extra: late },
  };
  const hint = fill(shown.pick(turns.hints[kind]), { side: compassWord(towardDeg) });
  return { turn: byKind[kind], hint: { kind, hint, ...(kind === "branch" && { sideDeg: towardDeg }) } };
}

/** A site keeps its client all week, and a second visit has another brief. */
function paperworkFor(
  { slots }: Deck,
  { site, night, occasion }: Booking,
  { yard, remarks }: DrawnYard,
  weekSeed: string,
): Pick<JobSheet, "client" | "address" | "brief"> {
  const random = stream(weekSeed, "paperwork", site.id);
  const { clients, addresses, briefs } = site.words;
  const usual = at(random.shuffled(briefs), night % briefs.length);
  const brief = occasion && night === slots.length ? occasion.brief : usual;
  return {
    client: occasion?.client ?? random.pick(clients),
    address: random.pick(addresses),
    brief: [fill(brief, { crop: at(yard.beds, 0).crop }), ...remarks.slice(0, 1)].join(" "),
  };
}

/** Tags stay in fives. */
function repriced(site: SiteCard, conditions: Conditions): SiteCard {
  const factor = factorOf(conditions, "extras");
  const extras = site.extras.map((extra) => ({ ...extra, pay: 5 * Math.round((extra.pay * factor) / 5) }));
  return { ...site, extras };
}

/** A night's job, not yet proved. */
export function drawJob(
  rigging: DeckContent,
  booking: Booking,
  drawn: DrawnYard,
  conditions: Conditions,
  { weekSeed, seed }: { weekSeed: string; seed: string },
): Job {
  const { deck } = rigging;
  const { night, slot, site, storm } = booking;
  const forecast = forecastFor(rigging, booking, drawn.yard, conditions, seed);
  const fromDeg = middleOf(forecast.odds.fromDeg);
  const windswept = withLane(swung(deck, drawn.yard, fromDeg), storm, fromDeg, stream(seed, "lane"));
  const { yard, late } = withSurrounds(deck, repriced(site, conditions), windswept, slot.extras, seed);
  const turn = booking.turn && drawTurn(deck, booking.turn, late, seed);
  const pots = forecast.squallsMs
    ? deck.stakes.pots.map((pot) => Math.round(pot * factorOf(conditions, "overtime")))
    : [];
  const truth = drawTruth(forecast, seed);
  const laterSquallsMs = (forecast.squallsMs ?? [])
    .slice(1)
    .map((gustMs, index) => roundTo(within(gustMs, stream(seed, "squall", index).next()), 2));
  return {
    posting: {
      night,
      nightCount: deck.slots.length,
      title: storm.title,
      idea: storm.idea,
      ...paperworkFor(deck, booking, drawn, weekSeed),
      beyondSaving: storm.beyondSaving ?? false,
      yard,
      forecast,
      terms: { ...termsFor(rigging, forecast, conditions), overtimeBonus: pots[0] ?? 0 },
      storm: storm.id,
      stakes: { ...deck.stakes, pots },
      ...(turn && { turn: turn.hint }),
    },
    rules: { ...rulesFor(rigging, slot, conditions), typicalCost: slot.typicalCost },
    spareSpot: drawn.spareSpot,
    secret: {
      ...truth,
      storm: { ...truth.storm, laterSquallsMs },
      leans: {
        ...truth.leans,
        laterSqualls: laterSquallsMs.map((_, index) => roundTo(stream(seed, "squall-lean", index).next(), 3)),
      },
      ratingsKn: drawn.ratingsKn,
      ...(turn && { turn: turn.turn }),
    },
  };
}
