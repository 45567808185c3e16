import { at, mean, range, sumBy } from "../../../shared/core/lists.ts";
import { childSeed } from "../../../shared/core/random.ts";
import { bookWeek, withDeck } from "../../../shared/rigging/deck/deal.ts";
import type { HasRigging } from "../../../shared/rigging/schema/content.ts";
import type { Deck } from "../../../shared/rigging/schema/deck.ts";
import { Tension } from "../../../shared/rigging/schema/rig.ts";
import { atLeast, atMost, between, percent, type Target, target, under } from "../goals.ts";
import type { SeedDepth, WeekDepth } from "./job.ts";

const NEAR_BEST_DOLLARS = 10;
const DATES_IN_A_RUN = 28;
const DATES_TRIED = 366;
/** 1 January 2027, in days since 1970. */
const FIRST_DATE = 20_819;

function variance(values: readonly number[]): number {
  const middle = mean(values);
  return mean(values.map((value) => (value - middle) ** 2));
}

function botTargets(seeds: readonly SeedDepth[]): Target[] {
  type Bot = keyof SeedDepth["weeks"];
  const weeksOf = (bot: Bot): WeekDepth[] => seeds.map(({ weeks }) => weeks[bot]);
  const takingsOf = (bot: Bot): number => sumBy(weeksOf(bot), ({ takings }) => takings);
  const share = (bot: Bot, of: Bot): number => (100 * takingsOf(bot)) / takingsOf(of);
  const spreadOf = (part: "saleGain" | "takings"): number =>
    variance(weeksOf("trackless").map((week) => week[part]));
  return [
    target("Takings as a share of the strong bot's: routine", share("routine", "strong"), atMost(60)),
    target("Takings as a share of the strong bot's: greedy", share("greedy", "strong"), atMost(70)),
    target("Takings as a share of the strong bot's: median", share("median", "strong"), between(70, 85)),
    target("Takings that the median bot loses with no pulls", 100 - share("pullless", "median"), atLeast(12)),
    target(
      "Takings that the median bot loses with no tracks",
      100 - share("trackless", "median"),
      atLeast(12),
    ),
    target(
      "Nights won by the weak bot",
      mean(weeksOf("weak").map(({ nightsWon }) => nightsWon)),
      atLeast(3),
      "nights",
    ),
    target(
      "Weeks that the weak bot ends broke",
      percent(weeksOf("weak"), ({ broke }) => broke),
      under(5),
    ),
    target(
      "Weeks in which the median bot loses a corner",
      percent(weeksOf("median"), ({ lostCorner }) => lostCorner),
      between(50, 85),
    ),
    target(
      "The sale's share of the spread in the median bot's score, tracks aside",
      (100 * spreadOf("saleGain")) / (spreadOf("saleGain") + spreadOf("takings") || 1),
      under(33.3),
    ),
  ];
}

function commonest(values: readonly number[]): number {
  return Math.max(...[...new Set(values)].map((value) => percent(values, (each) => each === value)));
}

function rigTargets({ rigging }: HasRigging, seeds: readonly SeedDepth[]): Target[] {
  const nights = seeds.flatMap((seed) => seed.nights);
  const isNearBest = (shortBy: number): boolean => shortBy <= NEAR_BEST_DOLLARS;
  const laddered = nights.filter(({ hasLadder }) => hasLadder);
  return [
    target(
      "The most common number of extras in the best rig",
      commonest(nights.map(({ best }) => best.extras.length)),
      atMost(55),
    ),
    target(
      "The most common number of squalls stayed for",
      commonest(laddered.map(({ best }) => best.squalls)),
      atMost(55),
    ),
    target(
      "At a turn, riding it out is best",
      percent(
        nights.flatMap(({ rides }) => rides ?? []),
        Boolean,
      ),
      atMost(40),
    ),
    target(
      "A site's earlier rig is within $10 of best on the second visit",
      percent(
        nights.flatMap(({ earlierShortBy }) => earlierShortBy ?? []),
        isNearBest,
      ),
      under(15),
    ),
    target(
      "A storm's best rig is within $10 of best for another storm of its tier",
      percent(
        nights.flatMap(({ otherStormShortBy }) => otherStormShortBy ?? []),
        isNearBest,
      ),
      under(30),
    ),
    ...Tension.options.map((id) =>
      target(
        `The best rig's tension is ${id}`,
        percent(nights, ({ best }) => best.rig.tension === id),
        atLeast(10),
      ),
    ),
    ...rigging.rules.fittings.map(({ id, name }) =>
      target(
        `The best rig has a ${name.toLowerCase()}`,
        percent(nights, ({ best }) => best.rig.corners.some(({ fitting }) => fitting === id)),
        atLeast(10),
      ),
    ),
  ];
}

/** Each track is counted against every glovebox that it could be dealt into, which one deal a week would be too few to show. */
function trackTargets({ stereo: { tracks, tapes } }: Deck, seeds: readonly SeedDepth[]): Target[] {
  const pickChance = (worths: readonly number[], index: number): number => {
    const beaten = worths.filter((worth) => worth < at(worths, index)).length;
    return range(tapes - 1).reduce(
      (chance, drawn) => (chance * Math.max(0, beaten - drawn)) / (worths.length - 1 - drawn),
      1,
    );
  };
  return tracks.map(({ name }, index) =>
    target(
      `The strong bot picks ${name} when it is offered`,
      100 * mean(seeds.map(({ trackWorths }) => pickChance(trackWorths, index))),
      between(10, 75),
    ),
  );
}

/** The worst of every run of 28 dates in a year. */
function calendarTargets(deck: Deck): Target[] {
  const weeks = range(DATES_TRIED).map((date) =>
    bookWeek(deck, childSeed("depth-date", date), FIRST_DATE + date),
  );
  const runs = range(DATES_TRIED - DATES_IN_A_RUN + 1).map((first) =>
    weeks.slice(first, first + DATES_IN_A_RUN),
  );
  const fewest = (namesIn: (week: (typeof weeks)[number]) => string[]): number =>
    Math.min(...runs.map((run) => new Set(run.flatMap(namesIn)).size));
  const headlines = weeks.map((week) => week.at(-1)?.site.id);
  const unlike = fewest((week) => [week.map(({ site, storm }) => site.id + storm.id).join()]);
  return [
    target(
      "Sites in any 28 dates",
      fewest((week) => week.map(({ site }) => site.id)),
      atLeast(10),
      "sites",
    ),
    target(
      "Storms in any 28 dates",
      fewest((week) => week.map(({ storm }) => storm.id)),
      atLeast(12),
      "storms",
    ),
    target("Weeks alike in any 28 dates", DATES_IN_A_RUN - unlike, atMost(0), "weeks"),
    target(
      "Headline sites two days running",
      headlines.filter((id, date) => id === headlines[date - 1]).length,
      atMost(0),
      "dates",
    ),
  ];
}

export function depthTargets(content: HasRigging, seeds: readonly SeedDepth[]): Target[] {
  const { deck } = withDeck(content.rigging);
  return [
    ...botTargets(seeds),
    ...rigTargets(content, seeds),
    ...trackTargets(deck, seeds),
    ...calendarTargets(deck),
  ];
}
