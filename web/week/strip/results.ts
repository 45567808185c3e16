import type { WeekView } from "../../../shared/game/week/schema.ts";
import type { NightResult } from "../../../shared/rigging/schema/night.ts";

/** The nights whose outcome may be shown. In `suspense` a storm is playing, and tonight's must be kept back. */
export function resultsIn({ night, nights }: WeekView, suspense = false): NightResult[] {
  return night?.result && !suspense ? [...nights, night.result] : nights;
}

/** The night's pay less what it cost. */
export function takingsOf({ invoice }: NightResult): number {
  return invoice.pay - invoice.spent;
}

/** Whether a squall that was stayed for took the pot. */
export function lostThePot({ story }: NightResult): boolean {
  return story !== undefined && story.stays.length > story.squalls;
}

/** How many squalls of overtime the sail lasted. A Classic night has at most one. */
export function squallsOf({ story, invoice }: NightResult): number {
  return story?.squalls ?? Number(invoice.overtime > 0);
}

export function extrasIn(nights: NightResult[]): { saved: number; offered: number } {
  const stories = nights.flatMap(({ story }) => story ?? []);
  return {
    saved: stories.flatMap(({ extras }) => extras).length,
    offered: stories.reduce((total, { extrasOffered }) => total + extrasOffered, 0),
  };
}
