import { targets } from "../../../content/balance/index.ts";
import { at, mean, median, range, sumBy } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import type { Content } from "../../../shared/game/content.ts";
import { atLeast, atMost, between, type Goal, percent, type Target, target } from "../goals.ts";
import { intervalOf } from "../statistics.ts";
import type { CareerRecord } from "./job.ts";

// The design's targets for a career. Each interval comes from resampling whole careers.

/** The weeks between which a milestone is on target. */
export function targetBand(targetWeek: number): { low: number; high: number } {
  const slack = Math.round(targetWeek * targets.paceTolerance);
  return { low: targetWeek - slack, high: targetWeek + slack };
}

function over<Career>(
  careers: readonly Career[],
  name: string,
  figure: (sample: readonly Career[]) => number,
  goal: Goal,
  unit: string,
): Target {
  const { low, high } = intervalOf(careers, figure);
  return { ...target(name, figure(careers), goal, unit), low: roundTo(low, 2), high: roundTo(high, 2) };
}

/** The most weeks running in which nothing came of the story. */
export function longestQuiet(weeks: readonly { hadNews: boolean }[]): number {
  let [run, longest] = [0, 0];
  for (const { hadNews } of weeks) {
    run = hadNews ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** A milestone that was never reached counts as the week after the last that was played. */
function paceTargets(content: Content, records: readonly CareerRecord[]): Target[] {
  return content.milestones.flatMap(({ id, name, targetWeek }) => {
    if (targetWeek === null) return [];
    const { low, high } = targetBand(targetWeek);
    const weekOf = ({ milestones, weeks }: CareerRecord): number => milestones[id] ?? weeks.length + 1;
    return over(
      records,
      `${name}: median week`,
      (sample) => median(sample.map(weekOf)),
      between(low, high),
      "weeks",
    );
  });
}

/** Those that need a whole season are left out if the careers stopped short of it. */
export function careerTargets(content: Content, records: readonly CareerRecord[]): Target[] {
  const { cardWeek, seasons } = content.career;
  const length = seasons?.weeks ?? cardWeek;
  const played = Math.min(cardWeek, ...records.map(({ weeks }) => weeks.length));
  const whole = Math.floor(played / length);
  const careers = records.map(({ weeks }) => weeks.slice(0, played));
  const takingsIn = (sample: typeof careers, season: number): number =>
    mean(
      sample.map((weeks) =>
        sumBy(weeks.slice(season * length, (season + 1) * length), ({ outcome }) => outcome.takings),
      ),
    );
  const growth = range(Math.max(0, whole - 1)).map((last) =>
    over(
      careers,
      `Weekly takings, season ${last + 2} over season ${last + 1}`,
      (sample) => takingsIn([...sample], last + 1) / takingsIn([...sample], last),
      atLeast(targets.seasons.growth),
      "times",
    ),
  );
  const { low, high } = targets.seasons.firstTries;
  const firstTries = (sample: readonly (typeof careers)[number][]): number =>
    percent(
      sample.flat().flatMap(({ firstTry }) => firstTry ?? []),
      Boolean,
    );
  return [
    ...paceTargets(content, records),
    ...growth,
    over(
      careers,
      "The longest run of weeks with no news, in the median career",
      (sample) => median(sample.map(longestQuiet)),
      atMost(targets.seasons.quietWeeks),
      "weeks",
    ),
    ...(whole > 0
      ? [over(careers, "Named storms beaten at the first try", firstTries, between(low, high), "%")]
      : []),
  ];
}

/** The two policies played the same seeds. */
export function rankingTarget(byTip: readonly number[], byValue: readonly number[]): Target {
  const pairs = byTip.map((tip, index) => ({ tip, value: at(byValue, index) }));
  const share = (sample: readonly (typeof pairs)[number][]): number =>
    (100 * sumBy(sample, ({ value }) => value)) / sumBy(sample, ({ tip }) => tip);
  return over(pairs, "Banked by the sweep's ranking, against the tip", share, atLeast(100), "%");
}
