import { at, mean } from "../../../shared/core/lists.ts";
import type { HasRigging } from "../../../shared/rigging/schema/content.ts";
import { type Rig, Tension } from "../../../shared/rigging/schema/rig.ts";
import { atLeast, atMost, between, percent, type Target, target, under } from "../goals.ts";
import type { SeedDepth } from "./classic-job.ts";

const BOT_GOALS = [
  { bot: "weak", won: between(2.5, 3.3), broke: under(15) },
  { bot: "median", won: between(3.5, 4.2), broke: under(8) },
  { bot: "strong", won: between(4.4, 4.9), broke: under(2) },
] as const;

/** Fittings are left out: a sail that only needs heavier shackles is the same answer. */
function sailKey({ corners, tension }: Rig): string {
  return JSON.stringify([tension, corners.map(({ anchor, high }) => [anchor, high])]);
}

function rigTargets({ rigging }: HasRigging, seeds: readonly SeedDepth[]): Target[] {
  const all = seeds.flatMap(({ nights }) => nights);
  const stormy = seeds.flatMap(({ nights }) => nights.slice(1));
  const answers = new Set(stormy.map(({ lullAnswer }) => lullAnswer));
  const commonest = Math.max(
    ...[...answers].map((answer) => percent(stormy, ({ lullAnswer }) => lullAnswer === answer)),
  );
  const repeats = ({ nights }: SeedDepth): boolean =>
    sailKey(at(nights, 1).best) === sailKey(at(nights, 3).best);
  return [
    target(
      "A random legal rig wins night 4",
      100 * mean(seeds.map(({ nights }) => at(nights, 3).randomWins)),
      under(5),
    ),
    target(
      "The largest sail on four rated shackles is within $10 of best",
      percent(stormy, ({ largestShortBy }) => largestShortBy <= 10),
      under(5),
    ),
    target("Night 2's best rig is also night 4's", percent(seeds, repeats), under(20)),
    ...Tension.options.map((id) =>
      target(
        `The best rig's tension is ${id}`,
        percent(stormy, ({ best }) => best.tension === id),
        atLeast(10),
      ),
    ),
    ...rigging.rules.fittings.map(({ id, name }) =>
      target(
        `The best rig has a ${name.toLowerCase()}`,
        percent(all, ({ best }) => best.corners.some(({ fitting }) => fitting === id)),
        atLeast(10),
      ),
    ),
    target(
      "The best rig is twisted",
      percent(stormy, ({ twisted }) => twisted),
      between(60, 95),
    ),
    target("The most common best answer at the lull", commonest, atMost(65)),
  ];
}

function botTargets(seeds: readonly SeedDepth[]): Target[] {
  type Bot = keyof SeedDepth["weeks"];
  const gain = (bot: Bot): number => mean(seeds.map(({ weeks }) => weeks[bot].saleGain));
  const lead = (bot: Bot, over: Bot): number =>
    (100 * (gain(bot) - gain(over))) / Math.max(1, Math.abs(gain(over)));
  return [
    ...BOT_GOALS.map(({ bot, won }) =>
      target(`Nights won: ${bot} bot`, mean(seeds.map(({ weeks }) => weeks[bot].nightsWon)), won, "nights"),
    ),
    ...BOT_GOALS.map(({ bot, broke }) =>
      target(
        `Weeks that end broke: ${bot} bot`,
        percent(seeds, ({ weeks }) => weeks[bot].broke),
        broke,
      ),
    ),
    target(
      "Cash limits the median bot's bag or that night's rig",
      percent(seeds, ({ weeks }) => weeks.median.cashBound),
      atLeast(40),
    ),
    target("Gain at the sale: strong over median", lead("strong", "median"), atLeast(15)),
    target("Gain at the sale: median over weak", lead("median", "weak"), atLeast(15)),
    target("Gain at the sale: reading the paper over ignoring it", lead("median", "paperless"), atLeast(15)),
  ];
}

export function classicTargets(content: HasRigging, seeds: readonly SeedDepth[]): Target[] {
  return [...rigTargets(content, seeds), ...botTargets(seeds)];
}
