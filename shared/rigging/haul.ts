import { at, sumBy } from "../core/lists.ts";
import { capitalised } from "../core/words.ts";
import { bonusesFor, bonusFor, bonusOf } from "./preview/bonuses.ts";
import { comesThrough } from "./preview/extras.ts";
import { potAfter, potSaved } from "./preview/ladder.ts";
import type { RiggingContent } from "./schema/content.ts";
import type { JobSheet, PayLine } from "./schema/job.ts";
import type { Extra } from "./schema/yard.ts";
import type { Outcome } from "./storm/outcome.ts";
import type { Site } from "./storm/state.ts";
import { line } from "./words.ts";

// What a job from the deck pays on top of the classic lines: extras, a clearway, tracks' bonuses and the pot.

export function extrasPaid(sheet: JobSheet, { won, haul }: Outcome): Extra[] {
  if (!won || !haul) return [];
  return (sheet.yard.extras ?? []).filter((_, index) => comesThrough(sheet, at(haul.sheltered, index)));
}

function clearwayPay({ yard }: JobSheet, { won, haul }: Outcome): number {
  return won && haul?.isClear ? (yard.clearway?.pay ?? 0) : 0;
}

export function haulPay(
  sheet: JobSheet,
  outcome: Outcome,
): { extras: number; tracks: number; pot: number } | undefined {
  const { haul, won } = outcome;
  if (!haul || !sheet.stakes) return undefined;
  return {
    extras: sumBy(extrasPaid(sheet, outcome), ({ pay }) => pay) + clearwayPay(sheet, outcome),
    tracks: won && haul.showing && sheet.tracks ? bonusesFor(sheet.tracks, haul.showing) : 0,
    pot: (haul.spilled ? potSaved : potAfter)(sheet.stakes, haul.squalls),
  };
}

function percent(share: number): number {
  return Math.round(share * 100);
}

/** These lines as a quote has them. */
export function quotedHaul(
  rigging: RiggingContent,
  { yard, forecast, stakes, tracks = [] }: JobSheet,
): PayLine[] {
  if (!stakes) return [];
  const { extras = [], clearway } = yard;
  const note = line(rigging, "quote-extra", { needed: percent(stakes.extraCover), threat: forecast.threat });
  return [
    ...extras.map(
      ({ id, name, pay }): PayLine => ({ id: "extra", of: id, label: capitalised(name), amount: pay, note }),
    ),
    ...(clearway ? [clearway] : []).map(
      ({ name, pay }): PayLine => ({
        id: "clearway",
        label: capitalised(name),
        amount: pay,
        note: line(rigging, "quote-clearway"),
      }),
    ),
    ...tracks
      .filter(bonusOf)
      .map(
        ({ id, name, blurb }): PayLine => ({ id: "track", of: id, label: name, amount: null, note: blurb }),
      ),
  ];
}

/** The same lines, as an invoice has them. */
export function haulLines({ rigging, sheet }: Site, outcome: Outcome): PayLine[] {
  const { haul, won } = outcome;
  if (!haul) return [];
  const paid = extrasPaid(sheet, outcome);
  const settled = (quoted: PayLine): Pick<PayLine, "amount" | "note"> => {
    if (!won) return { amount: 0, note: line(rigging, "invoice-needs-win") };
    if (quoted.id === "clearway") {
      return {
        amount: clearwayPay(sheet, outcome),
        note: line(rigging, haul.isClear ? "invoice-clear" : "invoice-not-clear"),
      };
    }
    if (quoted.id === "extra") {
      const index = (sheet.yard.extras ?? []).findIndex(({ id }) => id === quoted.of);
      const isPaid = paid.some(({ id }) => id === quoted.of);
      const gaps = {
        cover: percent(at(haul.sheltered, index)),
        needed: percent(sheet.stakes?.extraCover ?? 1),
      };
      return {
        amount: isPaid ? quoted.amount : 0,
        note: line(rigging, isPaid ? "invoice-extra" : "invoice-no-extra", gaps),
      };
    }
    const track = sheet.tracks?.find(({ id }) => id === quoted.of);
    const bonus = track && haul.showing && bonusFor(track, haul.showing);
    if (!bonus) return { amount: 0, note: line(rigging, "invoice-needs-four") };
    return { amount: bonus.pay, note: line(rigging, `measure-${bonus.per}`, { figure: bonus.figure }) };
  };
  return quotedHaul(rigging, sheet).map((quoted) => ({ ...quoted, ...settled(quoted) }));
}
