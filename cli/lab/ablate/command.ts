import { type Command, InvalidArgumentError, Option } from "commander";
import { PROFILE_IDS } from "../../../shared/bots/week.ts";
import { listed } from "../../../shared/core/words.ts";
import { makeTable } from "../../table.ts";
import { describeSeeds } from "../lab.ts";
import { countOption, listOption, measuringCommand, oneOf, seedOptions } from "../shell.ts";
import type { Change } from "../statistics.ts";
import { careerOption } from "../trials/options.ts";
import { interval, signed, wholeDollars } from "../words.ts";
import type { Magnitude } from "./magnitude.ts";
import { type Ablation, measureAblation } from "./measure.ts";

function parseMagnitude(text: string): Magnitude {
  const [, itemId, figure = null, value] = /^([\w-]+)(?:\.(\w+))?=(-?\d*\.?\d+)$/.exec(text) ?? [];
  if (itemId) return { itemId, figure, value: Number(value) };
  throw new InvalidArgumentError("Write it as green-thumb=0.33 or decoy.power=0.3.");
}

function describe(ablation: Ablation): string {
  const { save, career, profile, seeds } = ablation;
  const changes = [
    ...ablation.drop.map((id) => `without ${id}`),
    ...ablation.add.map((id) => `with one more ${id}`),
    ...ablation.magnitude.map(
      ({ itemId, figure, value }) => `with ${itemId}${figure ? `.${figure}` : ""} at ${value}`,
    ),
  ];
  const row = (name: string, change: Change, decimals: number): string[] => [
    name,
    signed(change.median, 1),
    signed(change.mean, decimals),
    interval(change, decimals),
    change.verdict,
  ];
  return [
    `Week ${save.week} of career ${career} replays from its rebuilt save (${profile} bot, grade ${save.grade}).`,
    `Its median takings are ${wholeDollars(ablation.baseTakings)}. The same save ${listed(changes)}:\n`,
    makeTable(
      ["Change in", "Median", "Mean", "90% interval", "Verdict"],
      [
        row("Takings", ablation.takings, 1),
        row("Nights won", ablation.nightsWon, 2),
        row("Records' worth", ablation.worth, 1),
      ],
    ),
    `\nFrom ${seeds} paired weeks, ${describeSeeds(ablation)}.`,
  ].join("\n");
}

export const ablateCommand: Command = measuringCommand({
  name: "ablate",
  description: "compare a career's save with an item dropped, added or given another magnitude",
  options: [
    countOption("--week <number>", "the week whose save is rebuilt", 1, 10),
    listOption("--drop <ids>", "items to lose, every level", String),
    listOption("--add <ids>", "items to gain one level of", String),
    listOption("--magnitude <changes>", "such as green-thumb=0.33 or decoy.power=0.3", parseMagnitude),
    new Option("--profile <id>", PROFILE_IDS.join(", ")).argParser(oneOf(PROFILE_IDS)).default("median"),
    careerOption(),
    ...seedOptions(30, "paired weeks"),
  ],
  measure: measureAblation,
  describe,
});
