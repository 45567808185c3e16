import type { WeekResult } from "../../shared/api/runs.ts";
import { readVoidDates } from "../storage/void-dates.ts";
import type { Account } from "./account.ts";

/** Brings the profile's list up to date. While D1 is down, the last one that was read stands. */
export async function learnVoidDates(account: Account): Promise<void> {
  const voidDates = await readVoidDates(account.env.DB);
  const { deleted, voidDates: known = [] } = account.profile;
  if (voidDates && !deleted && voidDates.join() !== known.join()) account.saveProfile({ voidDates });
}

/** Neither struck nor of a void date. */
export function stillRanks({ profile }: Account, { ranked, date }: WeekResult): boolean {
  return ranked && !profile.voidDates?.some((voidDate) => voidDate === date);
}
