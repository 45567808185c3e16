import { sortBy } from "../../../shared/core/lists.ts";
import type { SummaryRow } from "../../../shared/telemetry/schema/summaries.ts";
import type { Counters, RollUps } from "../roll-ups.ts";
import { counter, grouped, ratio } from "./counters.ts";

// What only Standard weeks count.

type Nights = Omit<SummaryRow<"sites">, "site">;

/** Least often won first. */
async function nightsBy(rollUps: RollUps, topic: "sites" | "storms"): Promise<[string, Nights][]> {
  const figuresOf = (counters: Counters): Nights => {
    const [n, won] = [counter(counters, "played"), counter(counters, "won")];
    const extras = { extras: counter(counters, "extras"), extras_offered: counter(counters, "offered") };
    return { won, share: ratio(won, n), ...extras, n };
  };
  const groups = [...grouped(await rollUps.total(topic))];
  return sortBy(
    groups.map(([id, counters]): [string, Nights] => [id, figuresOf(counters)]),
    ([, { share }]) => share,
  );
}

export async function sites(rollUps: RollUps): Promise<SummaryRow<"sites">[]> {
  return (await nightsBy(rollUps, "sites")).map(([site, nights]) => ({ site, ...nights }));
}

export async function storms(rollUps: RollUps): Promise<SummaryRow<"storms">[]> {
  return (await nightsBy(rollUps, "storms")).map(([storm, nights]) => ({ storm, ...nights }));
}

export async function squalls(rollUps: RollUps): Promise<SummaryRow<"squalls">[]> {
  const counters = await rollUps.total("squalls");
  const n = counter(counters, "ladders");
  const rows = [...grouped(counters)].map(([squall, each]) => {
    const stayed = counter(each, "stayed");
    return { squall: Number(squall), stayed, lasted: counter(each, "lasted"), share: ratio(stayed, n), n };
  });
  return sortBy(rows, ({ squall }) => squall);
}

/** Most often taken first. One that was only ever found in a crate has no share. */
export async function tracks(rollUps: RollUps): Promise<SummaryRow<"tracks">[]> {
  const rows = [...grouped(await rollUps.total("tracks"))].map(([track, counters]) => {
    const [n, taken] = [counter(counters, "offered"), counter(counters, "taken")];
    return { track, taken, share: n === 0 ? null : ratio(taken, n), nights: counter(counters, "nights"), n };
  });
  return sortBy(rows, ({ share }) => -(share ?? -1));
}
