import { sortBy, sumBy } from "../../shared/core/lists.ts";
import { counted, dollars } from "../../shared/core/words.ts";
import { type Drawing, nameOf, paintAt } from "./figure.ts";
import type { Summaries } from "./report.ts";

const NO_NIGHTS = { empty: "Weeks have been started, but no night has reached its invoice yet." };
/** Listed, so that each keeps its colour whatever the filter. */
const STANDARD_FITTINGS = ["carabiner", "shackle", "rated"];
const TENSIONS = ["slack", "firm", "tight"];
const CORNERS = 4;
const MOST_BANDS = 32;

interface Share {
  night: number;
  id: string;
  share: number;
  n: number;
}

function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}

export function funnelFigure({ funnel }: Summaries): Drawing {
  const [started] = funnel;
  if (!started) return { empty: "Only single nights were tried here, and the funnel follows whole weeks." };
  return {
    heading: "Step",
    categories: funnel.map(({ step, n }) => ({ name: step, n })),
    series: [
      {
        name: "Weeks",
        paint: "slate",
        values: funnel.map(({ weeks, won }) => (won === null ? weeks : null)),
      },
      { name: "Won", paint: "green", values: funnel.map(({ won }) => won) },
      {
        name: "Lost",
        paint: "red",
        values: funnel.map(({ weeks, won }) => (won === null ? null : weeks - won)),
      },
    ],
    unit: "count",
    stacked: true,
    horizontal: true,
    sample: counted(started.n, "week"),
  };
}

export function causesFigure({ causes, overview }: Summaries): Drawing {
  const played = sumBy(overview, ({ nights_played }) => nights_played);
  if (played === 0) return NO_NIGHTS;
  if (causes.length === 0)
    return { empty: `Nothing has failed yet: ${counted(played, "night")} played, all won.` };
  const lostTo = (cause: string, night?: number): number =>
    sumBy(causes, (row) => (row.cause === cause && row.night === (night ?? row.night) ? row.lost : 0));
  const commonestFirst = sortBy(distinct(causes.map(({ cause }) => cause)), (cause) => -lostTo(cause));
  return {
    heading: "Cause",
    categories: commonestFirst.map((cause) => ({ name: nameOf(cause), n: played })),
    series: distinct(causes.map(({ night }) => night)).map((night) => ({
      name: `Night ${night}`,
      paint: paintAt(night - 1),
      values: commonestFirst.map((cause) => lostTo(cause, night)),
    })),
    unit: "count",
    stacked: true,
    horizontal: true,
    sample: `${counted(played, "night")}, ${counted(
      sumBy(causes, ({ lost }) => lost),
      "loss",
      "losses",
    )}`,
  };
}

/** Careers score thousands and dailies hundreds, so the bands widen until they fit. */
export function scoresFigure({ scores }: Summaries): Drawing {
  const [lowest, highest] = [scores[0], scores.at(-1)];
  if (!lowest || !highest) return { empty: "No whole week has been finished, so there is no score yet." };
  let width = lowest.score_to + 1 - lowest.score_from;
  while (highest.score_to - lowest.score_from > width * MOST_BANDS) width *= 2;
  const bandOf = ({ score_from }: { score_from: number }): number => score_from - (score_from % width);
  const bands = distinct(scores.map(bandOf));
  const weeksIn = (band: number): number => sumBy(scores, (row) => (bandOf(row) === band ? row.weeks : 0));
  return {
    heading: "Score from",
    categories: bands.map((band) => ({ name: dollars(band), n: lowest.n })),
    series: [{ name: "Weeks", paint: "blue", values: bands.map(weeksIn) }],
    unit: "count",
    sample: `${counted(lowest.n, "finished week")}, in bands of ${dollars(width)}`,
  };
}

function sharesByNight(shares: Share[], ids: string[]): Drawing {
  if (shares.length === 0) return NO_NIGHTS;
  const nights = [...new Map(shares.map(({ night, n }) => [night, n]))];
  const shareOf = (id: string, night: number): number =>
    shares.find((row) => row.id === id && row.night === night)?.share ?? 0;
  return {
    heading: "Night",
    categories: nights.map(([night, n]) => ({ name: `Night ${night}`, n })),
    series: ids.map((id, index) => ({
      name: nameOf(id),
      paint: paintAt(index),
      values: nights.map(([night]) => shareOf(id, night)),
    })),
    unit: "share",
    stacked: true,
    sample: counted(
      sumBy(nights, ([, n]) => n),
      "rig",
    ),
  };
}

export function fittingsFigure({ fittings }: Summaries): Drawing {
  const shares = fittings.map((row) => ({ ...row, id: row.fitting, n: row.n / CORNERS }));
  return sharesByNight(shares, distinct([...STANDARD_FITTINGS, ...shares.map(({ id }) => id).sort()]));
}

export function tensionsFigure({ tensions }: Summaries): Drawing {
  return sharesByNight(
    tensions.map((row) => ({ ...row, id: row.tension })),
    TENSIONS,
  );
}
