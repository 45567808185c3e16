import { makeIsoDate } from "../../shared/core/calendar.ts";

/** Each field is as it stands in the page's address, and empty means any. */
export interface Filter {
  /** A number of days ending today, "all", or "chosen" for `from` and `to`. */
  period: string;
  from: string;
  to: string;
  mode: string;
  rules_version: string;
  bot: string;
}

export const PERIODS: Readonly<Record<string, string>> = {
  7: "Last 7 days",
  30: "Last 30 days",
  90: "Last 90 days",
  all: "All time",
  chosen: "Chosen dates",
};

/** The filter as the API takes it, where an empty field also means any. */
export type ApiFilter = Omit<Filter, "period">;

export const UNFILTERED: ApiFilter = { from: "", to: "", mode: "", rules_version: "", bot: "" };

/** Ninety days, so that the oldest newcomers have had their thirty to come back in. */
const OPENING_FILTER: Filter = { period: "90", ...UNFILTERED };

function makeSearch(fields: object): string {
  const search = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== "")).toString();
  return search && `?${search}`;
}

export function parseFilter(query: Readonly<Record<string, string>>): Filter {
  const { from = "", to = "", mode = "", rules_version = "", bot = "" } = query;
  const named = Object.keys(PERIODS).find((period) => period === query.period);
  return {
    period: named ?? (from || to ? "chosen" : OPENING_FILTER.period),
    from,
    to,
    mode,
    rules_version,
    bot,
  };
}

export function makePageSearch(filter: Filter): string {
  return makeSearch({ ...filter, period: filter.period === OPENING_FILTER.period ? "" : filter.period });
}

/** `today` is the server's UTC day. */
export function makeApiFilter({ period, ...fields }: Filter, today: number): ApiFilter {
  if (period === "chosen") return fields;
  return { ...fields, from: period === "all" ? "" : makeIsoDate(today - Number(period) + 1), to: "" };
}
