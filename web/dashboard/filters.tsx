import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { capitalised } from "../../shared/core/words.ts";
import type { SummaryRow } from "../../shared/telemetry/schema/summaries.ts";

/** Each field is as it stands in the page's address, and empty means any. */
export interface Filter {
  /** A number of days ending today, "all", or "chosen" for `from` and `to`. */
  period: string;
  from: string;
  to: string;
  mode: string;
  rules_version: string;
  bot: string;
  /** The date played, which goes with the period "date". */
  date: string;
}

export const PERIODS: Readonly<Record<string, string>> = {
  7: "Last 7 days",
  30: "Last 30 days",
  90: "Last 90 days",
  all: "All time",
  chosen: "Chosen dates",
  date: "One date played",
};

/** The filter as the API takes it, where an empty field also means any. */
export type ApiFilter = Omit<Filter, "period">;

export const UNFILTERED: ApiFilter = { from: "", to: "", mode: "", rules_version: "", bot: "", date: "" };

/** Ninety days, so that the oldest newcomers have had their thirty to come back in. */
const OPENING_FILTER: Filter = { period: "90", ...UNFILTERED };

function makeSearch(fields: object): string {
  const search = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== "")).toString();
  return search && `?${search}`;
}

export function parseFilter(query: Readonly<Record<string, string>>): Filter {
  const { from = "", to = "", mode = "", rules_version = "", bot = "", date = "" } = query;
  const named = Object.keys(PERIODS).find((period) => period === query.period);
  return {
    period: named ?? (date ? "date" : from || to ? "chosen" : OPENING_FILTER.period),
    from,
    to,
    mode,
    rules_version,
    bot,
    date,
  };
}

export function makePageSearch(filter: Filter, view = ""): string {
  return makeSearch({
    view,
    ...filter,
    period: filter.period === OPENING_FILTER.period ? "" : filter.period,
  });
}

/** `today` is the server's UTC day. */
export function makeApiFilter({ period, ...fields }: Filter, today: number): ApiFilter {
  if (period === "chosen" || period === "date") return fields;
  return { ...fields, from: period === "all" ? "" : makeIsoDate(today - Number(period) + 1), to: "" };
}

type Options = readonly (readonly [value: string, label: string])[];

const MODES: Options = [
  ["", "All modes"],
  ["callout", "Callout"],
  ["daily", "Daily"],
  ["practice", "Practice"],
  ["career", "Career"],
];

export const PLAYED_BY: Options = [
  ["", "People and bots"],
  ["false", "People"],
  ["true", "Bots"],
];

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, value, options, onChange }: FieldProps & { options: Options }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="eyebrow" for={id}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function DateField({ label, value, onChange }: FieldProps): VNode {
  return (
    <label class="field">
      <span class="eyebrow">{label}</span>
      <input type="date" value={value} onChange={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

function versionOptions(segments: readonly SummaryRow<"segments">[], chosen: string): Options {
  const versions = new Set([...segments.map(({ rules_version }) => String(rules_version)), chosen]);
  const newestFirst = [...versions].filter((version) => version !== "").sort((a, b) => Number(b) - Number(a));
  const labelOf = (version: string): string => {
    const ruleset = segments.find(({ rules_version }) => String(rules_version) === version)?.ruleset;
    return ruleset ? capitalised(ruleset) : `Version ${version}`;
  };
  return [["", "All rules"], ...newestFirst.map((version) => [version, labelOf(version)] as const)];
}

interface FiltersProps {
  filter: Filter;
  /** Null for figures that belong to no mode, rules or date. */
  segments: readonly SummaryRow<"segments">[] | null;
  onChange: (filter: Filter) => void;
}

export function Filters({ filter, segments, onChange }: FiltersProps): VNode {
  const field = (name: keyof Filter): Omit<FieldProps, "label"> => ({
    value: filter[name],
    onChange: (value) => onChange({ ...filter, [name]: value }),
  });
  return (
    <fieldset class="dashboard-filters">
      <legend class="unseen">Filters</legend>
      <Select
        label="Dates"
        options={Object.entries(PERIODS).filter(([period]) => segments || period !== "date")}
        value={filter.period}
        onChange={(period) => onChange({ ...filter, period, from: "", to: "", date: "" })}
      />
      {segments && (
        <>
          <Select label="Mode" options={MODES} {...field("mode")} />
          <Select
            label="Rules"
            options={versionOptions(segments, filter.rules_version)}
            {...field("rules_version")}
          />
        </>
      )}
      <Select label="Played by" options={PLAYED_BY} {...field("bot")} />
      {filter.period === "chosen" && (
        <>
          <DateField label="From" {...field("from")} />
          <DateField label="To" {...field("to")} />
        </>
      )}
      {filter.period === "date" && <DateField label="Date played" {...field("date")} />}
    </fieldset>
  );
}
