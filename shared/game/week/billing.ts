import { dayOfDate } from "../../core/calendar.ts";
import { at } from "../../core/lists.ts";
import { calloutCards } from "../../rigging/deck/callout.ts";
import { withDeck } from "../../rigging/deck/deal.ts";
import { headlineSite, occasionAt } from "../../rigging/deck/headline.ts";
import type { WeekContent } from "../content.ts";
import type { WeekPlan } from "./schema.ts";

/** What anyone may know of a week without playing it. */
export interface Billing {
  /** A Classic week has none. */
  title?: string;
  /** The id of the site that stands for it. */
  site: string;
}

export const CLASSIC_SITE = "backyard";

export function billingOf({ title, jobs }: WeekPlan): Billing {
  return title === undefined
    ? { site: CLASSIC_SITE }
    : { title, site: at(jobs, jobs.length - 1).posting.yard.site };
}

/** What a date would be dealt, which needs no seed. */
export function billingFor({ week, rigging }: WeekContent, date: string): Billing {
  if (week.ruleset === "callout") {
    const { title, site } = calloutCards(withDeck(rigging).deck, "", dayOfDate(date));
    return { title, site: site.id };
  }
  if (week.ruleset !== "standard") return { site: CLASSIC_SITE };
  const { deck } = withDeck(rigging);
  const site = headlineSite(deck, "", dayOfDate(date));
  const { title } = occasionAt(deck, site, "", dayOfDate(date)) ?? site;
  return { title, site: site.id };
}
