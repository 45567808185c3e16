import { interval, percent, signed, type Table, wholeDollars } from "../words.ts";
import type { Calibration, Gap } from "./measure.ts";

export function gapTable({ people, gaps, nearest }: Calibration): Table {
  const row = (name: string, { bot, takings, nightsWon }: Gap): string[] => [
    name,
    bot.nightsWon.toFixed(2),
    `${signed(nightsWon.mean, 2)} (${interval(nightsWon, 2)})`,
    wholeDollars(bot.takings),
    `${signed(takings.mean)} (${interval(takings, 0)})`,
  ];
  return {
    headings: [
      "Mean a week",
      "Nights won",
      "People's lead (90% interval)",
      "Takings",
      "People's lead (90% interval)",
    ],
    rows: [
      ["People", people.nightsWon.toFixed(2), "", wholeDollars(people.takings), ""],
      ...gaps.map((gap) => row(`The ${gap.profile} bot`, gap)),
      row("The nearest settings", nearest),
    ],
  };
}

export function calibrationVerdict({
  rows,
  replayed,
  nearestProfile,
  nearest: { between },
}: Calibration): string {
  const place = between
    ? `They stand ${percent(between.share)} of the way from the ${between.weaker} bot to the ${between.stronger}.`
    : "They are outside the range of the three bots.";
  return `In ${replayed} of their ${rows} finished weeks, people play most like the ${nearestProfile} bot. ${place}`;
}
