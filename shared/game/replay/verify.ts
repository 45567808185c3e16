import { hashJson, sha256Hex } from "../../core/hash.ts";
import { range } from "../../core/lists.ts";
import { ok, type Refused, type Result, refuse } from "../../core/result.ts";
import { counted, dollars } from "../../core/words.ts";
import type { WeekContent } from "../content.ts";
import { upgrade } from "../migrations.ts";
import { applyWeek } from "../week/apply.ts";
import { nightRefusal, startWeek } from "../week/days.ts";
import { planWeek } from "../week/plan.ts";
import { rulesetNumbered } from "../week/rulesets.ts";
import type { WeekState } from "../week/schema.ts";
import { summariseWeek } from "../week/summary.ts";
import { checksumOf, type NightRecord, type ReplayFile, recordOf } from "./file.ts";
import { contentFor } from "./parse.ts";

function originFault({ mode, date, night, seed, commitment, rulesVersion }: ReplayFile): Refused | null {
  const isCallout = rulesetNumbered(rulesVersion) === "callout";
  if (mode === "daily" && (date === null || night !== null || isCallout)) {
    return refuse("not-a-daily", "It is called a daily, but a daily has a date and is a whole week.");
  }
  if (mode === "callout" && (date === null || !isCallout)) {
    return refuse("not-a-callout", "It is called a Callout, but a Callout has a date and rules of its own.");
  }
  if (commitment === (date === null ? null : sha256Hex(seed))) return null;
  return refuse("wrong-commitment", "The seed is not the one that the day's commitment was made for.");
}

function playThrough(content: WeekContent, file: ReplayFile): Result<WeekState> {
  const { seed, date, mode, night, actions, saveFormat } = file;
  const plan = planWeek(content, { seed, date });
  const noNight = nightRefusal(plan, night);
  if (noNight) return refuse("malformed", noNight.error.message);
  let week = startWeek(content, plan, { mode, onlyNight: night });
  for (const [index, action] of actions.entries()) {
    const step = applyWeek(content, week, upgrade("action", action, saveFormat));
    if (!step.ok) {
      const place = `Action ${index + 1} of ${actions.length} (${action.type})`;
      return refuse("illegal-action", `${place} cannot be played. ${step.error.message}`);
    }
    ({ week } = step.value);
  }
  if (week.phase === "done") return ok(week);
  return refuse("unfinished", `The week is not over after the file's ${counted(actions.length, "action")}.`);
}

function inWords(record: NightRecord | null): string {
  if (!record) return "not played";
  return `${record.won ? "won" : "lost"}, ${dollars(record.pay)} paid and ${dollars(record.spent)} spent`;
}

function nightFault(file: ReplayFile, week: WeekState): Refused | null {
  for (const night of range(week.plan.jobs.length).map((index) => index + 1)) {
    const claimed = file.nights.find((record) => record.night === night) ?? null;
    const played = week.nights.map(recordOf).find((record) => record.night === night) ?? null;
    if (hashJson(claimed) === hashJson(played)) continue;
    const stories = `The file says ${inWords(claimed)}; its actions give ${inWords(played)}.`;
    return refuse("wrong-result", `Night ${night} ends differently. ${stories}`);
  }
  return null;
}

function scoreFault(claimed: number, score: number): Refused | null {
  if (claimed === score) return null;
  return refuse(
    "wrong-score",
    `The file claims ${dollars(claimed)}, and its actions score ${dollars(score)}.`,
  );
}

function editFault(file: ReplayFile): Refused | null {
  if (checksumOf(file) === file.checksum) return null;
  return refuse("edited", "The score stands, but the file has been edited: its checksum does not match.");
}

/** Plays a parsed replay again from its seed, and gives the finished week if it ends as the file says. */
export function verifyReplay(live: WeekContent, file: ReplayFile): Result<WeekState> {
  const content = contentFor(live, file);
  if (!content.ok) return content;
  const played = originFault(file) ?? playThrough(content.value, file);
  if (!played.ok) return played;
  const { score } = summariseWeek(content.value, played.value);
  return nightFault(file, played.value) ?? scoreFault(file.score, score) ?? editFault(file) ?? played;
}
