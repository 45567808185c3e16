import { FIRST_DAY_OF_2033, firstMondayOf, makeIsoDate } from "../../core/calendar.ts";
import type { Find } from "../../sale/schema/record.ts";
import type { Content } from "../content.ts";
import type { WeekState } from "../week/schema.ts";
import type { CareerEvent, CareerState, LedgerEntry } from "./schema.ts";

/** All that one action has done to a career so far. */
export interface CareerStep {
  state: CareerState;
  events: CareerEvent[];
  finds: Find[];
  ledger: LedgerEntry[];
  endedWeek: WeekState | null;
}

type Payment = Pick<LedgerEntry, "kind" | "amount" | "note">;

export function beginStep(state: CareerState): CareerStep {
  return { state, events: [], finds: [], ledger: [], endedWeek: null };
}

export function change(step: CareerStep, fields: Partial<CareerState>, ...events: CareerEvent[]): CareerStep {
  return { ...step, state: { ...step.state, ...fields }, events: [...step.events, ...events] };
}

/** The only way that savings move, so that the ledger accounts for every dollar. `day` is when they moved. */
export function book(
  step: CareerStep,
  { kind, amount, note }: Payment,
  day: number = today(step.state),
): CareerStep {
  const { state } = step;
  const balance = state.savings + amount;
  const money = { ...state.totals.money, [kind]: (state.totals.money[kind] ?? 0) + amount };
  // The days off after a week belong to it.
  const week = state.weekNumber - (day < firstMondayOf(state.weekNumber - 1) ? 1 : 0);
  const career = state.progress?.career ?? 1;
  const entry = { week, date: makeIsoDate(day), kind, amount, balance, note, ...(career > 1 && { career }) };
  const paid = change(step, { savings: balance, totals: { ...state.totals, money } });
  return { ...paid, ledger: [...step.ledger, entry] };
}

export function updateFinds(step: CareerStep, ...finds: Find[]): CareerStep {
  return { ...step, finds: [...step.finds, ...finds] };
}

export function addFinds(step: CareerStep, finds: Find[]): CareerStep {
  const { totals } = step.state;
  const records = totals.records + finds.length;
  const gems = totals.gems + finds.filter(({ gem }) => gem).length;
  return updateFinds(change(step, { totals: { ...totals, records, gems } }), ...finds);
}

export function today({ weekNumber, week }: CareerState): number {
  return firstMondayOf(weekNumber - 1) + (week?.day ?? 0);
}

export function dateOf(career: CareerState): string {
  return makeIsoDate(today(career));
}

/** The fleet's clock, in hours since the start of 2033. */
export function hourOf(content: Content, career: CareerState): number {
  return (today(career) - FIRST_DAY_OF_2033) * 24 + content.career.workHour;
}
