import type { Option } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { wholeNumber } from "../../options.ts";
import { countOption, listOption } from "../shell.ts";

export function careerOption(): Option {
  return countOption("--career <seed>", "the seed of the career whose save is used", 0, 0);
}

export function checkpointsOption(): Option {
  return listOption("--weeks <numbers>", "the checkpoints", wholeNumber(1), targets.checkpointWeeks);
}

export function itemsOption(): Option {
  return listOption("--items <ids>", "items to try in place of the whole workshop", String);
}
