import type { Command } from "commander";
import { measuringCommand, seedOptions } from "../shell.ts";
import { careerOption, checkpointsOption, itemsOption } from "../trials/options.ts";
import { asText } from "../words.ts";
import { measureCliffs } from "./measure.ts";
import { cliffsVerdict, greenThumbTable, greenThumbVerdict, stepsTable } from "./table.ts";

export const cliffsCommand: Command = measuringCommand({
  name: "cliffs",
  description: "settle Green Thumb's magnitude, and find any level that changes the game too much",
  options: [
    ...seedOptions(30, "paired weeks for each level"),
    careerOption(),
    checkpointsOption(),
    itemsOption(),
  ],
  measure: measureCliffs,
  describe: (cliffs) =>
    [
      asText(greenThumbTable(cliffs)),
      greenThumbVerdict(cliffs),
      asText(stepsTable(cliffs)),
      cliffsVerdict(cliffs),
    ].join("\n\n"),
});
