import { byId, maxBy } from "../../core/lists.ts";
import { fill } from "../../core/words.ts";
import { startNight } from "../../rigging/night/apply.ts";
import { playStorm, siteFor, trueScenario } from "../../rigging/night/context.ts";
import type { NightResult } from "../../rigging/schema/night.ts";
import { nightContext } from "../week/days.ts";
import { cardOf } from "../week/plan.ts";
import type { WeekState } from "../week/schema.ts";
import { advance, progressOf, report, type Seasonal, say } from "./progress.ts";
import type { CareerState } from "./schema.ts";
import type { Progress, Regular, SeasonView } from "./seasons-schema.ts";
import type { CareerStep } from "./step.ts";

// A town's regular has two of its week's nights. Winning both is a good week, and tells a chapter of their story.

type Acquaintance = Progress["regulars"][string];

export function regularIn({ career }: Seasonal, townId: string): Regular | undefined {
  return career.seasons.regulars.find((regular) => regular.townId === townId);
}

/** What they remember of the last job, and then how things stand. */
export function wordOf(regular: Regular, known: Acquaintance | undefined): string {
  const now = regular.chapters[known?.chapters ?? 0]?.brief ?? regular.afterwards;
  return known ? `${fill(regular.remembers[known.memory], { thing: known.thing })} ${now}` : now;
}

export function viewRegulars(content: Seasonal, career: CareerState): SeasonView["regulars"] {
  const { regulars } = progressOf(career);
  return content.career.seasons.regulars.map((regular) => {
    const { id, name, townId, siteId, weather, chapters, keepsake } = regular;
    return {
      id,
      name,
      townId,
      site: siteId,
      siteName: byId(content.rigging.deck.sites, siteId).name,
      weather: weather.blurb,
      chapters: regulars[id]?.chapters ?? 0,
      chapterCount: chapters.length,
      word: wordOf(regular, regulars[id]),
      keepsake: cardOf(keepsake),
    };
  });
}

/** The dearest of the client's own things that the night broke. */
function brokenOn(content: Seasonal, week: WeekState, result: NightResult): string | undefined {
  if (result.invoice.collateral === 0) return undefined;
  const day = result.night - 1;
  const context = nightContext({ ...week, day, nights: week.nights.slice(0, day) }, result);
  const site = siteFor(content, context, startNight());
  const calls = result.lull && { ...result.lull, stays: result.story?.stays };
  const { incidents } = playStorm(site, trueScenario(site, context), result.rig, calls);
  const broken = incidents.flatMap((incident) =>
    incident.kind === "broke" && incident.thing ? incident : [],
  );
  return maxBy(broken, ({ cost }) => cost)?.name;
}

/** A breakage is remembered over a loss, and a loss over anything saved. */
function memoryOf(
  content: Seasonal,
  week: WeekState,
  worked: readonly NightResult[],
): Omit<Acquaintance, "chapters"> {
  const broken = worked.map((result) => brokenOn(content, week, result)).findLast(Boolean);
  if (broken) return { memory: "broke", thing: broken };
  if (worked.some(({ won }) => !won)) return { memory: "lost", thing: "" };
  const saved = worked.flatMap(({ night, story }) =>
    (week.plan.jobs[night - 1]?.posting.yard.extras ?? []).filter(({ id }) => story?.extras.includes(id)),
  );
  const dearest = maxBy(saved, ({ pay }) => pay);
  return dearest ? { memory: "saved", thing: dearest.name } : { memory: "won", thing: "" };
}

/** The week's jobs name their regular, since the weekend may have been spent driving elsewhere. */
export function visitRegular(content: Seasonal, step: CareerStep, week: WeekState): CareerStep {
  const regular = content.career.seasons.regulars.find(({ id }) => id === week.plan.regularId);
  if (!regular) return step;
  const { id, name, siteId, chapters, keepsake } = regular;
  const booked = week.plan.jobs.filter(({ posting }) => posting.yard.site === siteId);
  const worked = week.nights.filter(({ story }) => story?.site === siteId);
  if (worked.length === 0) return step;
  const { regulars, perkIds } = progressOf(step.state);
  const told = regulars[id]?.chapters ?? 0;
  const chapter = worked.filter(({ won }) => won).length === booked.length ? chapters[told] : undefined;
  const known = { chapters: told + (chapter ? 1 : 0), ...memoryOf(content, week, worked) };
  const met = advance(step, { regulars: { ...regulars, [id]: known } });
  if (!chapter) return met;

  const title = say(content, "chapter", { name, chapter: known.chapters, chapters: chapters.length });
  const event = { type: "story-told" as const, regularId: id, chapter: known.chapters };
  const next = report(met, { kind: "story", of: id, title, text: chapter.outcome }, event);
  if (known.chapters < chapters.length || perkIds.includes(keepsake.id)) return next;
  const given = advance(next, { perkIds: [...perkIds, keepsake.id] });
  return report(given, { kind: "keepsake", of: id, title: keepsake.name, text: keepsake.blurb });
}
