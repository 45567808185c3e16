import type { Memo } from "../../core/memo.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { fill } from "../../core/words.ts";
import { changeTown } from "../../sale/day.ts";
import { rumoursHeard } from "../../sale/paper.ts";
import { planTowns } from "../../sale/towns.ts";
import type { Content } from "../content.ts";
import { applyWeek } from "../week/apply.ts";
import type { WeekAction, WeekState, WeekSummary } from "../week/schema.ts";
import { summariseWeek } from "../week/summary.ts";
import { apprenticesMove } from "./apprentice.ts";
import { cardFor } from "./card.ts";
import { QUIET_NIGHT } from "./depot.ts";
import { landArrivals, sendShipsOff } from "./freight.ts";
import { careerLoadout } from "./perks.ts";
import { marketSeed, planTownWeek } from "./plan.ts";
import { hasSeasons } from "./progress.ts";
import type { CareerState, Totals } from "./schema.ts";
import { gradeAfterWeek, reckonWeek, turnSeason } from "./seasons.ts";
import { settleAuction } from "./selling.ts";
import { addFinds, book, type CareerStep, change, hourOf, today } from "./step.ts";

// The daily's week code inside a career: upgrades going in, and the career's clock moving with its days.

const SATURDAY = 5;

export function workWeek(
  content: Content,
  step: CareerStep,
  action: WeekAction,
  memo?: Memo,
): Result<CareerStep> {
  const { week: before } = step.state;
  if (!before) return refuse("no-week", "Start the week first.");
  const worked = applyWeek(content, withPurchases(content, step.state, before), action, memo);
  if (!worked.ok) return worked;

  const { week, events, finds } = worked.value;
  let next = addFinds(change(step, { week }, ...events), finds);
  const weekendBegins = before.day < SATURDAY && week.day === SATURDAY;
  if (action.type === "go-home" || weekendBegins) next = hearRumours(content, next, week);
  const apprentices = hasSeasons(content) && apprenticesMove(content, next.state);
  if (apprentices) return workWeek(content, next, apprentices);
  if (week.day === before.day && week.phase !== "done") return ok(next);

  const day = today(step.state);
  const { savings } = next.state;
  if (hasSeasons(content)) next = sendShipsOff(content, next, hourOf(content, step.state));
  const spent = savings - next.state.savings;
  if (week.phase !== "done") return ok(passNight(content, next, day, spent));
  return ok(reachDepot(content, passNight(content, bankWeek(content, next, week), day, spent), week));
}

/** A job sheet never changes once it has been shown, so a purchase waits for the next one. */
function withPurchases(content: Content, career: CareerState, week: WeekState): WeekState {
  return week.phase === "night" ? week : { ...week, loadout: careerLoadout(content, career) };
}

function hearRumours(content: Content, step: CareerStep, { market }: WeekState): CareerStep {
  const { seed, weekNumber, townId, rumours } = step.state;
  const nextWeekSeed = marketSeed({ seed, weekNumber: weekNumber + 1 });
  const heard = rumoursHeard(content, { nextWeekSeed, towns: planTowns(content, seed), townId, market });
  const news = heard.filter((rumour) => !rumours.some((old) => old.townId === rumour.townId));
  return change(step, { rumours: [...rumours, ...news] });
}

/** `day` is the one that has just ended, and `spent` what the ships took from savings as it did. */
function passNight(content: Content, step: CareerStep, day: number, spent: number): CareerStep {
  const morning = change(step, { overnight: { ...QUIET_NIGHT, ...(spent > 0 && { spent }) } });
  return landArrivals(content, settleAuction(content, morning, day));
}

/** The week, if today is a day for the road. */
export function checkTravelDay({ week }: CareerState): Result<WeekState> {
  if (week?.phase === "morning" && week.day >= SATURDAY) return ok(week);
  return refuse("not-the-weekend", "The drive takes a whole Saturday or Sunday.");
}

export function travel(content: Content, step: CareerStep, townId: string): Result<CareerStep> {
  const career = step.state;
  const day = checkTravelDay(career);
  if (!day.ok) return day;
  if (townId === career.townId) return refuse("already-there", "You are there already.");
  if (!content.sale.towns.some(({ id }) => id === townId)) {
    return refuse("unknown-town", "There is no such town on this coast.");
  }
  const plan = { ...day.value.plan, market: planTownWeek(content, career, townId) };
  const week = { ...day.value, plan, market: changeTown(content, day.value.plan.market, day.value.market) };
  const arrived = change(step, { week, townId }, { type: "travelled", townId });
  return workWeek(content, arrived, { type: "skip-daytime" });
}

/** Banks a finished week's wallet, and brings the player to next month's depot. */
export function bankWeek(content: Content, step: CareerStep, week: WeekState): CareerStep {
  const { weekNumber, topGrade } = step.state;
  const { nightsForNextGrade, lines } = content.career;
  const { grade } = week.plan;
  const summary = summariseWeek(content, week);
  const isEarned = grade === topGrade && summary.nightsWon >= nightsForNextGrade;
  const nextGrade = gradeAfterWeek(content, step.state, topGrade + Number(isEarned));
  const gradeOpened = nextGrade > topGrade;
  const wonNights = week.nights.map(({ won }) => won);

  let next = book(step, {
    kind: "week",
    amount: week.wallet,
    note: fill(lines.weekNote, { week: weekNumber }),
  });
  if (hasSeasons(content)) next = reckonWeek(content, next, week);
  next = change(next, {
    weekNumber: weekNumber + 1,
    week: null,
    lastWeek: { week: weekNumber, grade, summary, wonNights, gradeOpened, retainerId: week.plan.catch.id },
    lotsThisWeek: 0,
    totals: withWeek(next.state.totals, summary),
  });
  if (gradeOpened) next = change(next, { topGrade: nextGrade }, { type: "grade-opened", grade: nextGrade });
  return { ...next, endedWeek: week };
}

/** The month's ships are in, and count towards the week that has just been banked. */
function reachDepot(content: Content, step: CareerStep, week: WeekState): CareerStep {
  const next = hasSeasons(content) ? turnSeason(content, step, week) : step;
  const isCardDue = next.state.weekNumber === content.career.cardWeek + 1;
  return isCardDue ? change(next, { card: cardFor(content, next.state) }) : next;
}

function withWeek(totals: Totals, { nightsWon, grade, wallet, worth }: WeekSummary): Totals {
  return {
    ...totals,
    nightsWon: totals.nightsWon + nightsWon,
    cleanWeeks: totals.cleanWeeks + (grade.id === "clean" ? 1 : 0),
    worth: totals.worth + worth,
    bestWeek: Math.max(totals.bestWeek, wallet),
  };
}
