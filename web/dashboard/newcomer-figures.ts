import { sumBy } from "../../shared/core/lists.ts";
import { capitalised, counted } from "../../shared/core/words.ts";
import type { LinkKind, Step } from "../../shared/telemetry/schema/browser.ts";
import type { FunnelRow, SharesRow } from "../../shared/telemetry/schema/operator.ts";
import { type Drawing, paintAt } from "./figure.ts";

const STEPS: Readonly<Record<Step, string>> = {
  opened: "Link opened",
  corner: "First corner",
  pull: "First pull",
  storm: "Storm",
  result: "Result",
  share: "Share",
  return: "Next day",
};

const LINKS: Readonly<Record<LinkKind, string>> = {
  date: "Date",
  dare: "Dare",
  replay: "Replay",
  invite: "Invite",
  none: "No link",
};

export const GROUPS: Readonly<Record<"all" | "link" | "device", (row: FunnelRow) => string>> = {
  all: () => "Got there",
  link: ({ link }) => LINKS[link],
  device: ({ device }) => capitalised(device),
};

function sizeAt(rows: FunnelRow[], step: string): number {
  return sumBy(rows, (row) => (row.step === step ? row.n : 0));
}

/** One series for each group. A step that nobody could yet have taken has no share. */
export function stepsFigure(rows: FunnelRow[], groupOf: (row: FunnelRow) => string): Drawing {
  if (rows.length === 0) return { empty: "No newcomer has opened the game in a browser in this selection." };
  const groups = [...new Set(rows.map(groupOf))];
  const series = groups.map((group, index) => {
    const own = rows.filter((row) => groupOf(row) === group);
    const values = Object.keys(STEPS).map((step) =>
      sizeAt(own, step) === 0
        ? null
        : sumBy(own, (row) => (row.step === step ? row.players : 0)) / sizeAt(own, step),
    );
    return { name: `${group} (${sizeAt(own, "opened")})`, paint: paintAt(index), values };
  });
  return {
    heading: "Step",
    categories: Object.entries(STEPS).map(([step, name]) => ({ name, n: sizeAt(rows, step) })),
    series,
    unit: "share",
    horizontal: true,
    tall: groups.length > 2,
    keyed: groupOf !== GROUPS.all,
    sample: counted(sizeAt(rows, "opened"), "newcomer"),
  };
}

export function sharesFigure(all: SharesRow[]): Drawing {
  const rows = all.filter(({ link }) => link !== "none");
  if (rows.every(({ sent, brought }) => sent + brought === 0))
    return { empty: "No link has been sent or followed in this selection." };
  return {
    heading: "Link",
    categories: rows.map(({ link, sent, brought_each }) => ({
      name: LINKS[link] + (brought_each === null ? "" : `: ${brought_each.toFixed(2)} each`),
      n: sent,
    })),
    series: [
      { name: "Sent", paint: "blue", values: rows.map(({ sent }) => sent) },
      { name: "Newcomers", paint: "orange", values: rows.map(({ brought }) => brought) },
    ],
    unit: "count",
    horizontal: true,
    sample: `${counted(
      sumBy(rows, ({ sent }) => sent),
      "link",
    )} sent`,
  };
}
