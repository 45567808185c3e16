import { capitalised, dollars, thousands } from "../../shared/core/words.ts";

export type Unit = "count" | "share" | "dollars" | "decimal";

/** Each names a --chart-… colour in dashboard.css. */
const PAINTS = ["blue", "orange", "green", "red", "gold", "plum", "slate"] as const;
export type Paint = (typeof PAINTS)[number];

export interface Series {
  name: string;
  /** One for each category. Null where there is nothing to show. */
  values: (number | null)[];
  paint: Paint;
  /** Bars unless given. A table-only series is not drawn. */
  look?: "line" | "mark" | "ring" | "table-only";
}

/** One chart's data, from which both its picture and its table are made. */
export interface Figure {
  /** What the categories are, such as "Night". */
  heading: string;
  /** `n` is each one's own sample size. */
  categories: { name: string; n: number }[];
  series: Series[];
  unit: Unit;
  /** The whole figure's sample size, such as "1,204 weeks". */
  sample: string;
  stacked?: boolean;
  horizontal?: boolean;
  /** For more bars than the usual height has room for. */
  tall?: boolean;
  /** Writes each category's sample size beside its name, for samples that differ widely. */
  labelsSamples?: boolean;
  /** Shows the key even for one series, when nothing else says which it is. */
  keyed?: boolean;
}

/** A figure, or the reason why there is none. */
export type Drawing = Figure | { empty: string };

export function formatValue(value: number, unit: Unit): string {
  if (unit === "share") return `${Math.round(value * 100)}%`;
  if (unit === "decimal") return value.toFixed(1);
  return unit === "dollars" ? dollars(Math.round(value)) : thousands(Math.round(value));
}

/** The ids of causes, gear and kinds of money that do not read well as they are. */
const NAMES: Readonly<Record<string, string>> = {
  anchor: "Weak anchor",
  funnel: "Funnelled wind",
  exposed: "Bed exposed",
  cut: "Cut down",
  rated: "Rated shackle",
  tight: "Drum tight",
  week: "Closing wallet",
  opening: "Fuel money",
  keeper: "Counter sales",
  ship: "Ships",
  hq: "HQs",
};

/** "weak-link" as "Weak link". */
export function nameOf(id: string): string {
  return NAMES[id] ?? capitalised(id.replace(/[-_]/g, " "));
}

export function paintAt(index: number): Paint {
  return PAINTS[index % PAINTS.length] ?? "slate";
}
