import { content } from "../../../content/index.ts";
import { range, sortBy, sum } from "../../../shared/core/lists.ts";
import { SCORE_STEP } from "../../../shared/telemetry/roll-up.ts";
import type { SummaryRow } from "../../../shared/telemetry/schema/summaries.ts";
import type { Counters, RollUps } from "../roll-ups.ts";
import { binsOf, counter, grouped, ratio, sizeOf } from "./counters.ts";

interface Choice {
  night: number;
  name: string;
  count: number;
  share: number;
  n: number;
}

/** Counters keyed by night and name, each as a share of its night. */
function byNight(counters: Counters): Choice[] {
  const choices = [...grouped(counters)].flatMap(([night, names]) => {
    const n = sum(Object.values(names));
    return Object.entries(names).map(([name, count]) => {
      return { night: Number(night), name, count, share: ratio(count, n), n };
    });
  });
  return sortBy(choices, ({ night }) => night);
}

export async function funnel(rollUps: RollUps): Promise<SummaryRow<"funnel">[]> {
  const counters = await rollUps.total("funnel");
  const n = counter(counters, "started");
  if (n === 0) return [];
  const longest = binsOf(grouped(counters).get("played")).at(-1)?.value ?? 0;
  const nights = range(Math.max(content.rigging.ladder.length, longest)).map((index) => index + 1);
  const step = (name: string, weeks: number, won: number | null): SummaryRow<"funnel"> => {
    return { step: name, weeks, won, share: ratio(weeks, n), n };
  };
  return [
    step("Started", n, null),
    ...nights.map((night) =>
      step(`Night ${night}`, counter(counters, "played", night), counter(counters, "won", night)),
    ),
    step("Finished", counter(counters, "finished"), null),
  ];
}

export async function causes(rollUps: RollUps): Promise<SummaryRow<"causes">[]> {
  return byNight(await rollUps.total("causes"))
    .filter(({ name }) => name !== "won")
    .map(({ night, name, count, share, n }) => ({ night, cause: name, lost: count, share, n }));
}

export async function fittings(rollUps: RollUps): Promise<SummaryRow<"fittings">[]> {
  const choices = byNight(await rollUps.total("fittings"));
  return choices.map(({ night, name, count, share, n }) => ({
    night,
    fitting: name,
    corners: count,
    share,
    n,
  }));
}

export async function tensions(rollUps: RollUps): Promise<SummaryRow<"tensions">[]> {
  const choices = byNight(await rollUps.total("tensions"));
  return choices.map(({ night, name, count, share, n }) => ({ night, tension: name, rigs: count, share, n }));
}

/** Every band from the lowest score's to the highest's, empty ones included. */
export async function scores(rollUps: RollUps): Promise<SummaryRow<"scores">[]> {
  const counters = await rollUps.total("scores");
  const bins = binsOf(counters);
  const [lowest, highest, n] = [bins[0], bins.at(-1), sizeOf(bins)];
  if (!lowest || !highest) return [];
  return range((highest.value - lowest.value) / SCORE_STEP + 1).map((index) => {
    const from = lowest.value + index * SCORE_STEP;
    const weeks = counter(counters, from);
    return { score_from: from, score_to: from + SCORE_STEP - 1, weeks, share: ratio(weeks, n), n };
  });
}
