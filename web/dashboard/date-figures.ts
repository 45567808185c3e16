import { sumBy } from "../../shared/core/lists.ts";
import { counted } from "../../shared/core/words.ts";
import type { DateRow, NightsBy, NightsRow, PredictedRow } from "../../shared/telemetry/schema/operator.ts";
import { dayAndMonth } from "../base/ui/dates.ts";
import { type Drawing, nameOf, type Series } from "./figure.ts";

const NOBODY = { empty: "Nobody has started this one yet." };

function labelOf(by: NightsBy, id: string): string {
  if (by !== "night") return nameOf(id);
  return id === "0" ? "The start" : `Night ${id}`;
}

/** What the bots met is shown before any of the crowd has got there. */
export function winsFigure(by: NightsBy, crowd: NightsRow[], predicted: PredictedRow[]): Drawing {
  const played = crowd.filter((row) => row.by === by && row.n > 0);
  const bots = predicted.filter((row) => row.by === by);
  const ids = [...new Set([...played, ...bots].map(({ id }) => id))].sort();
  if (ids.length === 0)
    return { empty: `No night has been played${by === "night" ? "" : ` that had a ${by}`}.` };
  const rows = ids.map((id) => played.find((row) => row.id === id));
  const sharesOf = (profile: PredictedRow["profile"]): Series["values"] =>
    ids.map((id) => bots.find((row) => row.profile === profile && row.id === id)?.share ?? null);
  return {
    heading: nameOf(by),
    categories: ids.map((id, index) => ({ name: labelOf(by, id), n: rows[index]?.n ?? 0 })),
    series: [
      { name: "The crowd", paint: "blue", values: rows.map((row) => row?.share ?? null) },
      { name: "Earlier dates", paint: "slate", values: rows.map((row) => row?.earlier_share ?? null) },
      { name: "Median bot", paint: "orange", look: "mark", values: sharesOf("median") },
      { name: "Weak bot", paint: "plum", look: "ring", values: sharesOf("weak") },
    ],
    unit: "share",
    horizontal: true,
    labelsSamples: true,
    tall: ids.length > 4,
    sample: counted(
      sumBy(crowd, (row) => (row.by === "night" ? row.n : 0)),
      "night",
    ),
  };
}

export function stopsFigure(by: NightsBy, crowd: NightsRow[]): Drawing {
  if (crowd.length === 0) return NOBODY;
  const rows = crowd.filter((row) => row.by === by);
  const stops = sumBy(rows, ({ stopped, broke }) => stopped + broke);
  if (stops === 0)
    return { empty: by === "night" ? "Everyone has finished." : `Nobody has stopped after any ${by}.` };
  return {
    heading: "After",
    categories: rows.map(({ id, n }) => ({ name: labelOf(by, id), n })),
    series: [
      { name: "Unfinished", paint: "gold", values: rows.map(({ stopped }) => stopped) },
      { name: "Broke", paint: "red", values: rows.map(({ broke }) => broke) },
    ],
    unit: "count",
    stacked: true,
    horizontal: true,
    tall: rows.length > 6,
    sample: counted(stops, "stop"),
  };
}

export function datesFigure(rows: DateRow[]): Drawing {
  if (rows.length === 0) return { empty: "No date in these four weeks has been played." };
  return {
    heading: "Date",
    categories: rows.map(({ date, nights_played }) => ({ name: dayAndMonth(date), n: nights_played })),
    series: [
      { name: "The crowd", paint: "blue", values: rows.map(({ share }) => share) },
      { name: "Median bot", paint: "orange", look: "mark", values: rows.map(({ predicted }) => predicted) },
      { name: "Finished", paint: "green", look: "line", values: rows.map(({ finished, n }) => finished / n) },
    ],
    unit: "share",
    sample: counted(
      sumBy(rows, ({ nights_played }) => nights_played),
      "night",
    ),
  };
}
