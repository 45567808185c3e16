import { sumBy } from "../../shared/core/lists.ts";
import { counted } from "../../shared/core/words.ts";
import type { SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { type Drawing, nameOf } from "./figure.ts";
import type { Summaries } from "./report.ts";

const NO_NIGHTS = { empty: "No night of a Standard week has reached its invoice in this selection." };

type Nights = Omit<SummaryRow<"sites">, "site"> & { id: string };

function nightsFigure(heading: string, rows: Nights[]): Drawing {
  if (rows.length === 0) return NO_NIGHTS;
  return {
    heading,
    categories: rows.map(({ id, n }) => ({ name: nameOf(id), n })),
    series: [
      { name: "Nights won", paint: "blue", values: rows.map(({ share }) => share) },
      {
        name: "Extras paid",
        paint: "orange",
        look: "mark",
        values: rows.map(({ extras, extras_offered }) => (extras_offered ? extras / extras_offered : null)),
      },
    ],
    unit: "share",
    horizontal: true,
    labelsSamples: true,
    sample: counted(
      sumBy(rows, ({ n }) => n),
      "night",
    ),
  };
}

export function sitesFigure({ sites }: Summaries): Drawing {
  return nightsFigure(
    "Site",
    sites.map((row) => ({ ...row, id: row.site })),
  );
}

export function stormsFigure({ storms }: Summaries): Drawing {
  return nightsFigure(
    "Storm",
    storms.map((row) => ({ ...row, id: row.storm })),
  );
}

export function squallsFigure({ squalls, sites }: Summaries): Drawing {
  const [first] = squalls;
  if (!first) return sites.length === 0 ? NO_NIGHTS : { empty: "Nobody has stayed for a squall yet." };
  return {
    heading: "Squall",
    categories: squalls.map(({ squall, n }) => ({ name: `Squall ${squall}`, n })),
    series: [
      { name: "Lasted", paint: "green", values: squalls.map(({ lasted, n }) => lasted / n) },
      { name: "Lost the pot", paint: "red", values: squalls.map((it) => (it.stayed - it.lasted) / it.n) },
    ],
    unit: "share",
    stacked: true,
    sample: `${counted(first.n, "night")} won with a ladder`,
  };
}

export function tracksFigure({ tracks }: Summaries): Drawing {
  const offered = tracks.filter(({ n }) => n > 0);
  if (offered.length === 0) return { empty: "No glovebox has been opened in this selection." };
  return {
    heading: "Track",
    categories: offered.map(({ track, n }) => ({ name: nameOf(track), n })),
    series: [{ name: "Taken", paint: "plum", values: offered.map(({ share }) => share) }],
    unit: "share",
    horizontal: true,
    labelsSamples: true,
    sample: `${counted(
      sumBy(offered, ({ n }) => n),
      "tape",
    )} offered`,
  };
}
