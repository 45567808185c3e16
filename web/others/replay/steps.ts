import { useEffect, useRef, useState } from "preact/hooks";
import type { ReplayStep, ReplaySteps, StepsQuery } from "../../../shared/api/runs.ts";
import type { Refusal, Result } from "../../../shared/core/result.ts";
import { dollars, listed } from "../../../shared/core/words.ts";
import type { View } from "../../../shared/game/schema.ts";
import type { PlayTrack, WeekView } from "../../../shared/game/week/schema.ts";
import type { LullAnswer, LullMove, Rig } from "../../../shared/rigging/schema/rig.ts";
import { api, ask } from "../../base/api/client.ts";

const PAGE_STEPS = 20;

interface Shown {
  /** The step asked for, or the one before it while that is on its way. */
  step: ReplayStep | null;
  problem: Refusal | null;
}

/** Gives one page of a replay's steps. */
export type ReadSteps = (parts: { param: { id: string }; query: StepsQuery }) => Promise<Result<ReplaySteps>>;

const readAsPlayer: ReadSteps = (parts) => ask(api.replays[":id"].steps.$get, parts);

/** Fetches a replay's steps a page at a time, staying a few steps ahead. */
export function useStep(replayId: string, index: number, total: number, read = readAsPlayer): Shown {
  const pages = useRef(new Map<number, Promise<Result<ReplaySteps>>>()).current;
  const [shown, setShown] = useState<Shown>({ step: null, problem: null });
  const pageWith = (step: number): Promise<Result<ReplaySteps>> => {
    const from = step - (step % PAGE_STEPS);
    const page = pages.get(from) ?? read({ param: { id: replayId }, query: { from, limit: PAGE_STEPS } });
    pages.set(from, page);
    return page;
  };
  useEffect(() => {
    let wanted = true;
    void pageWith(index).then((page) => {
      if (!page.ok) pages.clear();
      if (!wanted) return;
      const step = page.ok ? (page.value.steps[index - page.value.from] ?? null) : null;
      setShown({ step, problem: page.ok ? null : page.error });
    });
    void pageWith(Math.min(total - 1, index + 3));
    return () => {
      wanted = false;
    };
  }, [index]);
  return shown;
}

/** Null for a career that is between weeks. */
export function weekIn(view: View): WeekView | null {
  return view.kind === "week" ? view : view.week;
}

function anchorsOf({ corners }: Rig): string {
  return listed(corners.map(({ anchor }) => anchor).sort());
}

function moveInWords(move: LullMove): string {
  if (move.kind === "refit") return `Refitted corner ${move.anchor}`;
  if (move.kind === "retie") return `Re-tied corner ${move.anchor}`;
  return { ride: "Rode it out", tension: "Changed the tension", cut: "Cut the sail down" }[move.kind];
}

function lullInWords({ move, overtime }: LullAnswer): string {
  return overtime ? `${moveInWords(move)}, and took the overtime` : moveInWords(move);
}

function stayInWords(move: LullMove | undefined): string {
  return move && move.kind !== "ride"
    ? `${moveInWords(move)}, and stayed for a squall`
    : "Stayed for a squall";
}

function trackInWords(week: WeekView | null, { track, replaces }: PlayTrack): string {
  const owned = [...(week?.stereo?.playing ?? []), ...(week?.stereo?.spare ?? [])];
  const nameOf = (id: string): string => owned.find((held) => held.id === id)?.name ?? "a track";
  return `Put on ${nameOf(track)}${replaces ? `, in place of ${nameOf(replaces)}` : ""}`;
}

function recordInWords(week: WeekView | null, recordId: string): string {
  const sleeves = [...(week?.market?.crate?.sleeves ?? []), week?.market?.here?.window];
  const sleeve = sleeves.find((candidate) => candidate?.id === recordId);
  return sleeve ? `${sleeve.record.title} (${dollars(sleeve.price)})` : "a record";
}

const PLAIN: Record<string, string> = {
  "start-digging": "Put the paper down",
  "wait-for-door": "Waited for the door",
  "go-home": "Called it a day",
  "go-digging": "Went digging",
  "skip-daytime": "Skipped the shops",
  "start-week": "Loaded the van",
  bank: "Knocked off",
  next: "Put the paperwork away",
};

/** What the player did to reach a step. */
export function captionOf({ action, view }: ReplayStep): string {
  const week = weekIn(view);
  switch (action?.type) {
    case undefined:
      return week?.nightCount === 1 ? "The van arrives" : "The week begins";
    case "pull":
      return `Test pull on ${anchorsOf(action.rig)}`;
    case "inspect":
      return `Inspected anchor ${action.anchor}`;
    case "lock-in":
      return `Locked in ${anchorsOf(action.rig)}`;
    case "lull":
      return lullInWords(action);
    case "stay":
      return stayInWords(action.move);
    case "play-track":
      return trackInWords(week, action);
    case "open-crate":
      return `Opened a crate: ${week?.market?.crate?.genre}`;
    case "walk-to-shop":
      return `Walked to ${week?.market?.shops.find(({ id }) => id === action.shopId)?.name}`;
    case "look-up":
      return `Looked up ${recordInWords(week, action.recordId)}`;
    case "bag-record":
      return `Bagged ${recordInWords(week, action.recordId)}`;
    default:
      return PLAIN[action?.type ?? ""] ?? "Saw to the business";
  }
}
