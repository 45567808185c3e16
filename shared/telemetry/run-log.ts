import { sha256Hex } from "../core/hash.ts";
import { makeInstant } from "../core/instant.ts";
import { at, sum, sumBy } from "../core/lists.ts";
import { fleetSummary } from "../fleet/view.ts";
import { type CareerState, type LedgerEntry, LedgerKind } from "../game/career/schema.ts";
import type { Content, WeekContent } from "../game/content.ts";
import { rulesetOf } from "../game/week/rulesets.ts";
import type { WeekPlan, WeekState } from "../game/week/schema.ts";
import { summariseWeek } from "../game/week/summary.ts";
import type { Job } from "../rigging/schema/job.ts";
import type { Invoice, NightResult, NightStory } from "../rigging/schema/night.ts";
import { viewBag } from "../sale/bag.ts";
import { saleTally } from "../sale/docket.ts";
import { milestonesReached } from "../workshop/milestones.ts";
import type { Levels } from "../workshop/schema.ts";
import type { DocketLog, GloveboxLog, NightLog, RunLog, StoryLog, WalletMoney } from "./schema/run-log.ts";

/** What only the server knows of a week. */
export interface RunFacts {
  runId: string;
  revision: number;
  pseudonym: string;
  bot: boolean;
  /** A daily's date, or the date being practised. */
  date: string | null;
  /** A seed that was typed for practice. */
  seed: string | null;
  contentHash: string;
  /** When this week started, and its last action, in milliseconds since 1970. */
  startedAt: number;
  updatedAt: number;
}

export interface CareerFacts {
  /** Of the week being logged. Once that has ended, `state` is on the next. */
  weekNumber: number;
  state: CareerState;
  levelsAtStart: Levels;
  /** That week's movements of savings, from the depot onwards, oldest first. */
  ledger: readonly LedgerEntry[];
}

type CareerPart = Pick<
  RunLog,
  "week" | "savings" | "meta_levels" | "van" | "milestones" | "savings_money" | "fleet"
>;

const NO_CAREER: CareerPart = {
  week: 0,
  savings: null,
  meta_levels: {},
  van: [],
  milestones: [],
  savings_money: null,
  fleet: null,
};

/** The log of a week as it stands: just started, part played or finished. It takes no secret from the plan. */
export function makeRunLog(content: Content, facts: RunFacts, week: WeekState, career?: CareerFacts): RunLog {
  const nights = week.night?.result ? [...week.nights, week.night.result] : week.nights;
  const summary = week.phase === "done" ? summariseWeek(content, week) : null;
  const wallet = week.night?.result?.invoice.wallet ?? week.wallet - (week.night?.spent ?? 0);
  const docket = docketLog(content, week);
  const glovebox = gloveboxLog(week, nights.length);
  // A career that is started again counts its weeks from 1, so it is logged as another run.
  const careerNumber = career?.state.progress?.career ?? 1;
  const again = careerNumber > 1 ? ` ${careerNumber}` : "";
  return {
    // Hashed, so that a log cannot be matched to a link that its player has shared.
    run_id: `r${sha256Hex(`${facts.pseudonym} ${facts.runId}${again}`).slice(0, 20)}`,
    revision: facts.revision,
    player: facts.pseudonym,
    bot: facts.bot,
    mode: week.mode,
    date: career ? null : facts.date,
    // A date's seed is secret while it is open, whoever passes it in.
    seed: week.mode === "practice" && facts.date === null ? facts.seed : null,
    only_night: week.onlyNight,
    rules_version: week.plan.rules,
    content_hash: facts.contentHash,
    started_at: makeInstant(facts.startedAt),
    updated_at: makeInstant(facts.updatedAt),
    duration_s: Math.max(0, Math.round((facts.updatedAt - facts.startedAt) / 1000)),
    finished: summary !== null,
    result: summary?.grade.id ?? null,
    score: summary?.score ?? null,
    wallet,
    takings: sumBy(nights, ({ invoice }) => invoice.pay - invoice.spent),
    nights_played: nights.length,
    nights_won: nights.filter(({ won }) => won).length,
    grade: week.plan.grade,
    catch_id: career ? null : week.plan.catch.id,
    retainer_id: career ? week.plan.catch.id : null,
    nights: nights.map((result) => nightLog(week.plan, result)),
    docket,
    money: walletMoney(week, nights, docket.spent, wallet),
    ...(career ? careerPart(content, career) : NO_CAREER),
    ruleset: rulesetOf(week.plan).id,
    ...(glovebox && { glovebox }),
  };
}

function nightLog({ jobs }: WeekPlan, { rig, lull, invoice, story, ...result }: NightResult): NightLog {
  return {
    night: result.night,
    yard: result.yardId,
    anchors: rig.corners.map(({ anchor }) => anchor),
    high: rig.corners.map(({ high }) => high),
    fittings: rig.corners.map(({ fitting }) => fitting),
    tension: rig.tension,
    cloth: rig.cloth ?? null,
    drones: [...(rig.drones ?? []), ...(lull?.drones ?? [])],
    pulls: result.pullsUsed,
    lull: lull?.move.kind ?? null,
    overtime: story ? story.stays.length > 0 : (lull?.overtime ?? false),
    won: result.won,
    cause: result.cause,
    health: result.health,
    corners_held: result.cornersHeld,
    spent: invoice.spent,
    pay: invoice.pay,
    ...(story && storyLog(at(jobs, result.night - 1), story)),
  };
}

function storyLog({ posting }: Job, story: NightStory): StoryLog {
  return {
    site: story.site,
    storm: story.storm,
    turn: story.turn,
    tracks: story.tracks,
    extras: story.extras,
    extras_offered: story.extrasOffered,
    ladder: Boolean(posting.stakes?.pots.length),
    squalls_stayed: story.stays.length,
    squalls_lasted: story.squalls,
  };
}

function gloveboxLog(week: WeekState, nightsWorked: number): GloveboxLog | undefined {
  const { plan, onlyNight, broke, stereo } = week;
  if (!plan.stereo || onlyNight !== null) return undefined;
  const { glovebox, gloveboxAfter } = plan.stereo;
  const taken = stereo?.tape ?? null;
  // A player who goes broke on the night that it opens may never see inside.
  const hasOpened =
    taken !== null || nightsWorked > gloveboxAfter || (nightsWorked === gloveboxAfter && !broke);
  return { offered: hasOpened ? glovebox : [], taken };
}

function docketLog(content: WeekContent, { plan, market }: WeekState): DocketLog {
  const bag = viewBag(content, plan.market, market, 0);
  const sale = saleTally(content, plan.market, market);
  return {
    records: bag.finds.length,
    spent: bag.spent,
    worth: bag.worth,
    saved: sumBy(bag.finds, ({ ticket, paid }) => (ticket ? ticket.was - paid : 0)),
    tickets_bought: bag.tickets,
    gems_found: bag.gems,
    tickets_left: sale?.ticketsLeft ?? null,
    gems_missed: sale?.gemsMissed ?? null,
    shops_missed: sale?.shopsMissed ?? null,
  };
}

function walletMoney(week: WeekState, nights: NightResult[], onRecords: number, wallet: number): WalletMoney {
  const total = (line: keyof Invoice): number => sumBy(nights, ({ invoice }) => invoice[line] ?? 0);
  const notYetInvoiced = week.night && !week.night.result ? week.night.spent : 0;
  // Subtracting from zero never gives −0.
  const money = {
    float: week.float,
    fees: total("fee"),
    gardens: total("garden"),
    refunds: total("refund"),
    clean_sites: total("clean"),
    overtime: total("overtime"),
    ...((week.plan.stereo || week.loaded) && { extras: total("extras"), tracks: total("tracks") }),
    rigging: 0 - total("spent") - notYetInvoiced,
    collateral: 0 - total("collateral"),
    records: 0 - onRecords,
  };
  return { ...money, written_off: wallet - sum(Object.values(money)) };
}

function careerPart(content: Content, { weekNumber, state, levelsAtStart, ledger }: CareerFacts): CareerPart {
  const { ships, flying, portsKnown, legs, freight, fuel } = fleetSummary(state.fleet);
  const moved = (kind: LedgerKind): number =>
    sumBy(ledger, (entry) => (entry.kind === kind ? entry.amount : 0));
  const byKind = Object.fromEntries(LedgerKind.options.map((kind) => [kind, moved(kind)]));
  return {
    week: weekNumber,
    // Freight that lands between weeks is in `state` already, but belongs to the next week.
    savings: ledger.at(-1)?.balance ?? state.savings,
    meta_levels: levelsAtStart,
    van: state.van,
    milestones: milestonesReached(content, state.levels),
    savings_money: byKind,
    fleet: { ships, flying, ports_known: portsKnown, legs, freight, fuel },
  };
}
