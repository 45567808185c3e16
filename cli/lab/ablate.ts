import { isDeepStrictEqual } from "node:util";
import { type Command, InvalidArgumentError, Option } from "commander";
import { weekBotSeed } from "../../shared/bots/career.ts";
import { PROFILE_IDS, type ProfileId } from "../../shared/bots/week.ts";
import { at, median } from "../../shared/core/lists.ts";
import { listed } from "../../shared/core/words.ts";
import type { Content } from "../../shared/game/content.ts";
import { levelOf, nextPrice } from "../../shared/workshop/price.ts";
import { countOption, listOption, oneOf } from "../options.ts";
import { makeTable } from "../output.ts";
import type { CareerRecord } from "./careers/job.ts";
import { describeSeeds, itemNamed, type Lab, LabProblem, type Seeds } from "./lab.ts";
import { careerOption, measuringCommand, seedOptions } from "./measuring-command.ts";
import type { Change } from "./statistics.ts";
import { type Magnitude, withMagnitude } from "./trials/magnitude.ts";
import { type Comparison, compare, playPaired, trialWeeks } from "./trials/paired.ts";
import {
  atLevel,
  basketFor,
  loadoutOf,
  rebuildSave,
  referenceCareer,
  type Save,
  withOneMore,
} from "./trials/saves.ts";
import { interval, signed, wholeDollars } from "./words.ts";

interface Changes {
  /** Items to lose altogether. */
  drop: readonly string[];
  /** Items to gain one level of. */
  add: readonly string[];
  magnitude: readonly Magnitude[];
}

interface AblationOptions extends Seeds, Changes {
  career: number;
  week: number;
  profile: ProfileId;
}

interface Ablation extends Seeds, Changes, Comparison {
  career: number;
  profile: ProfileId;
  save: Save;
  baseTakings: number;
}

/** Stops unless the rebuilt save, on the career's own seed, ends the week just as the career did. */
export async function checkReplay(lab: Lab, record: CareerRecord, save: Save): Promise<void> {
  const { content, run } = lab;
  const { retainerId, outcome, diary } = at(record.weeks, save.week - 1);
  const job = { content, seed: record.seed, weekNumber: save.week, grade: save.grade, retainerId, diary };
  const plan = at(await run("planTrial", [job], "Replaying"), 0);
  const week = {
    plan,
    mode: "career",
    botSeed: weekBotSeed(record.seed, save.week),
    loaded: save.loaded,
  } as const;
  const replayed = at(at(await playPaired(lab, [week], record.profileId, [loadoutOf(content, save)]), 0), 0);
  if (isDeepStrictEqual(replayed, outcome)) return;
  throw new LabProblem(
    "no-replay",
    `Week ${save.week} does not replay from the rebuilt save: the career recorded ` +
      `${JSON.stringify(outcome)}, and the replay gave ${JSON.stringify(replayed)}.`,
  );
}

function checkWorking(content: Content, save: Save, itemId: string, advice: string): void {
  const item = itemNamed(content, itemId);
  if (!isDeepStrictEqual(loadoutOf(content, save), loadoutOf(content, atLevel(save, item, 0)))) return;
  const why = levelOf(save.levels, itemId) === 0 ? "does not own" : "owns but is not using";
  throw new LabProblem("not-in-use", `In week ${save.week} the save ${why} ${item.name}. ${advice}`);
}

function changedSave(content: Content, save: Save, { drop, add, magnitude }: Changes): Save {
  let changed = save;
  for (const itemId of drop) {
    checkWorking(content, save, itemId, "There is nothing to drop.");
    changed = atLevel(changed, itemNamed(content, itemId), 0);
  }
  for (const item of add.map((itemId) => itemNamed(content, itemId))) {
    if (nextPrice(content, changed.levels, item.id) === null) {
      throw new LabProblem("top-level", `In week ${save.week} the save has all the ${item.name} there is.`);
    }
    changed = basketFor(content, changed, item).reduce(withOneMore, changed);
  }
  for (const { itemId } of magnitude) checkWorking(content, changed, itemId, `Try it with --add ${itemId}.`);
  return changed;
}

/** Compares a career's save with the same save after all of these changes together. */
export async function measureAblation(lab: Lab, options: AblationOptions): Promise<Ablation> {
  const { content } = lab;
  const { seed0, seeds, career, week, profile, drop, add, magnitude } = options;
  if (drop.length + add.length + magnitude.length === 0) {
    throw new LabProblem("no-change", "Say what to change, with --drop, --add or --magnitude.");
  }
  for (const itemId of [...drop, ...add]) itemNamed(content, itemId);
  const altered = magnitude.reduce(withMagnitude, content);
  const record = await referenceCareer(lab, { career, weeks: week, profileId: profile });
  const save = rebuildSave(record, week);
  await checkReplay(lab, record, save);

  const arms = [loadoutOf(content, save), loadoutOf(altered, changedSave(content, save, options))];
  const outcomes = await playPaired(lab, await trialWeeks(lab, save, options), profile, arms);
  const baseTakings = median(at(outcomes, 0).map(({ takings }) => takings));
  const asked = { seed0, seeds, career, profile, drop, add, magnitude };
  return { ...asked, save, baseTakings, ...compare(at(outcomes, 0), at(outcomes, 1)) };
}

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
