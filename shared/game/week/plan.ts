import { dayOfDate } from "../../core/calendar.ts";
import { childSeed, dealtAt, stream } from "../../core/random.ts";
import { calloutCards, dealCallout } from "../../rigging/deck/callout.ts";
import { bookWeek, dealJobs, withDeck } from "../../rigging/deck/deal.ts";
import { headlineOf } from "../../rigging/deck/headline.ts";
import { planJobs } from "../../rigging/generator/plan.ts";
import type { Catch } from "../../rigging/schema/conditions.ts";
import { planDailyMarket, planMarketOn } from "../../sale/plan.ts";
import { planDailyTown } from "../../sale/towns.ts";
import { contentUnder, type WeekContent } from "../content.ts";
import { SAVE_FORMAT } from "../migrations.ts";
import { rulesIn } from "./rulesets.ts";
import type { CatchCard, RulesetId, WeekPlan } from "./schema.ts";
import { planStereo } from "./stereo.ts";

export interface WeekOrder {
  seed: string;
  /** A daily's date, which deals its catch and its headline site. With none, the seed picks those as well. */
  date: string | null;
  /** Left out, it is the one that the content names. */
  ruleset?: RulesetId;
}

type Dealt = Pick<WeekPlan, "jobs" | "market" | "title" | "occasion" | "stereo">;

function dealClassic(content: WeekContent, seed: string, dayNumber: number | null, drawn: Catch): Dealt {
  return {
    jobs: planJobs(content, childSeed(seed, "jobs"), { catchId: drawn.id, dayNumber }),
    market: planDailyMarket(content, childSeed(seed, "market")),
  };
}

/** It shares no stream with Classic, so that one seed's Classic week gives away nothing of this one. */
function dealStandard(content: WeekContent, seed: string, dayNumber: number | null, drawn: Catch): Dealt {
  const rigging = withDeck(content.rigging);
  const deckSeed = childSeed(seed, "deck");
  const bookings = bookWeek(rigging.deck, deckSeed, dayNumber);
  const market = planDailyMarket(content, childSeed(deckSeed, "market"));
  const jobs = dealJobs(rigging, deckSeed, bookings, drawn.conditions);
  return {
    jobs,
    market,
    ...headlineOf(bookings, jobs),
    stereo: planStereo(rigging.deck, market, childSeed(deckSeed, "tracks")),
  };
}

/** One night and no sale. It shares no stream with either week, and so gives nothing of them away. */
function dealOneNight(
  content: WeekContent,
  daySeed: string,
  dayNumber: number | null,
): Dealt & Pick<WeekPlan, "catch" | "callout"> {
  const rigging = withDeck(content.rigging);
  const seed = childSeed(daySeed, "callout");
  const cards = calloutCards(rigging.deck, seed, dayNumber);
  const { job, track } = dealCallout(rigging, seed, cards);
  const town = { ...planDailyTown(content.sale, seed), shops: [] };
  return {
    catch: cardOf(cards.day),
    jobs: [job],
    market: planMarketOn(content, seed, town, null),
    title: cards.title,
    stereo: { slots: 1, tracks: [track], glovebox: [], gloveboxAfter: 0, sleeves: {} },
    callout: { float: rigging.deck.callout.float, track: track.id },
  };
}

export function catchesIn({ week, rigging }: WeekContent): Catch[] {
  return week.ruleset === "standard" ? withDeck(rigging).deck.catches : rigging.catches;
}

/** A week on the daily's rules or, under that ruleset, a Callout. */
export function planWeek(whole: WeekContent, { seed, date, ruleset }: WeekOrder): WeekPlan {
  const content = contentUnder(whole, ruleset);
  const dayNumber = date === null ? null : dayOfDate(date);
  const heading = { format: SAVE_FORMAT, rules: rulesIn(content.week), date };
  if (content.week.ruleset === "callout")
    return { ...heading, grade: 1, ...dealOneNight(content, seed, dayNumber) };
  const catches = catchesIn(content);
  const drawn =
    dayNumber === null ? stream(seed, "catch").pick(catches) : dealtAt("catches", catches, dayNumber);
  const deal = content.week.ruleset === "standard" ? dealStandard : dealClassic;
  return { ...heading, catch: cardOf(drawn), grade: 1, ...deal(content, seed, dayNumber, drawn) };
}

/** The catches are dealt like a pack, so none comes two days running. */
export function catchFor(content: WeekContent, date: string): CatchCard {
  return cardOf(dealtAt("catches", catchesIn(content), dayOfDate(date)));
}

export function cardOf({ id, name, blurb }: CatchCard): CatchCard {
  return { id, name, blurb };
}
