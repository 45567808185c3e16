import { targets } from "../../../content/balance/index.ts";
import { PROFILE_IDS, type ProfileId } from "../../../shared/bots/week.ts";
import { at, byId, mean, minBy } from "../../../shared/core/lists.ts";
import { lerp, roundTo } from "../../../shared/core/maths.ts";
import { counted } from "../../../shared/core/words.ts";
import { type Content, weekContent } from "../../../shared/game/content.ts";
import type { RiggerProfile } from "../../../shared/rigging/schema/content.ts";
import { loadoutFor } from "../../../shared/workshop/loadout.ts";
import { type Lab, LabProblem } from "../lab.ts";
import { type Change, pairedChange } from "../statistics.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { type Outcomes, playPaired } from "../trials/paired.ts";
import type { PersonsWeek } from "./peoples-weeks.ts";

interface Settings {
  /** An entry for content/rigging/bots.json. */
  rigger: RiggerProfile;
  /** The two profiles that people fall between, and how far toward the stronger. Null beyond either end. */
  between: { weaker: string; stronger: string; share: number } | null;
}

const COUNTS = ["glances", "shortlist"] as const;
const SHARES = ["eyeError", "loadError", "siteSense"] as const;

/**
 * The nearest profile, with its eye and judgement moved to where people stand between two profiles. `standings`
 * runs from the weakest, with the nights a week by which each is behind people.
 */
export function nearestSettings(
  standings: readonly { profile: RiggerProfile; behind: number }[],
  nearestId: string,
): Settings {
  const rigger = {
    ...(standings.find(({ profile }) => profile.id === nearestId) ?? at(standings, 0)).profile,
  };
  const above = standings.findIndex(({ behind }) => behind < 0);
  if (above < 1) return { rigger, between: null };
  const [weaker, stronger] = [at(standings, above - 1), at(standings, above)];
  const share = roundTo(weaker.behind / (weaker.behind - stronger.behind), 2);
  for (const name of COUNTS)
    rigger[name] = Math.round(lerp(weaker.profile[name], stronger.profile[name], share));
  for (const name of SHARES)
    rigger[name] = roundTo(lerp(weaker.profile[name], stronger.profile[name], share), 3);
  return { rigger, between: { weaker: weaker.profile.id, stronger: stronger.profile.id, share } };
}

interface Means {
  takings: number;
  nightsWon: number;
}

/** How a bot did in people's places, and by how much people did better. */
export interface Gap {
  bot: Means;
  takings: Change;
  nightsWon: Change;
}

export interface Calibration {
  /** People's finished weeks that were read, and how many of them were replayed. */
  rows: number;
  replayed: number;
  people: Means;
  gaps: (Gap & { profile: ProfileId })[];
  nearestProfile: ProfileId;
  /** The nearest settings, with the gap that was left when they were played. */
  nearest: Settings & Gap;
}

function meansOf(weeks: readonly Means[]): Means {
  const of = (figure: keyof Means): number => roundTo(mean(weeks.map((week) => week[figure])), 2);
  return { takings: of("takings"), nightsWon: of("nightsWon") };
}

/** A log from another edition may name an item, a grade, a catch or a retainer that this one lacks. */
function isPlayable({ workshop, rigging }: Content, week: PersonsWeek): boolean {
  return (
    week.grade <= rigging.grades.length &&
    [...Object.keys(week.meta_levels), ...week.van].every((id) => Object.hasOwn(workshop.prices, id)) &&
    (week.mode === "career" ? rigging.retainers : rigging.catches).some(
      ({ id }) => id === (week.retainer_id ?? week.catch_id),
    )
  );
}

/** A week like the person's: the same grade, and catch or retainer. Logs hold no seed, so the storms are fresh. */
async function weekLike({ content, run }: Lab, person: PersonsWeek, index: number): Promise<TrialWeek> {
  const seed = `lab calibration ${index}`;
  const { week: weekNumber, grade, retainer_id: retainerId, catch_id: catchId } = person;
  const plans = retainerId
    ? await run("planTrial", [{ content, seed, weekNumber, grade, retainerId }], "Planning weeks")
    : await run("planDailyTrial", [{ content: weekContent(content), seed, catchId }], "Planning weeks");
  return { plan: at(plans, 0), mode: person.mode, botSeed: seed };
}

function checkEnough(read: number, playable: number): void {
  if (playable >= targets.leastPeoplesRows) return;
  const others =
    read > playable
      ? `, and ${read - playable} more with items, grades, catches or retainers that this content lacks`
      : "";
  throw new LabProblem(
    "too-few-rows",
    `Declining to calibrate: the logs hold ${counted(playable, "finished week")} played by people${others}. ` +
      `It takes at least ${targets.leastPeoplesRows}. The profiles stay uncalibrated.`,
  );
}

/** Gives each bot the upgrades that people had, week for week, and sees which plays most like them. */
export async function calibrate(
  lab: Lab,
  weeks: readonly PersonsWeek[],
  mostRows: number,
): Promise<Calibration> {
  const { content } = lab;
  const playable = weeks.filter((week) => isPlayable(content, week));
  checkEnough(weeks.length, playable.length);
  const sample = playable.slice(0, mostRows);
  const people = sample.map(({ takings, nights_won }) => ({ takings, nightsWon: nights_won }));
  const trials = await Promise.all(sample.map((person, index) => weekLike(lab, person, index)));

  const gapOf = async (edition: Content, profileId: ProfileId): Promise<Gap> => {
    const replay = ({ meta_levels, van }: PersonsWeek, index: number): Promise<Outcomes[]> =>
      playPaired({ ...lab, content: edition }, [at(trials, index)], profileId, [
        loadoutFor(content, meta_levels, van),
      ]);
    const bot = (await Promise.all(sample.map(replay))).flat(2);
    return {
      bot: meansOf(bot),
      takings: pairedChange(bot, people, "takings"),
      nightsWon: pairedChange(bot, people, "nightsWon"),
    };
  };
  const gaps = await Promise.all(
    PROFILE_IDS.map(async (profile) => ({ profile, ...(await gapOf(content, profile)) })),
  );
  const nearestProfile = (minBy(gaps, ({ nightsWon }) => Math.abs(nightsWon.mean)) ?? at(gaps, 0)).profile;
  const standings = gaps.map(({ profile, nightsWon }) => ({
    profile: byId(content.rigging.bots, profile),
    behind: nightsWon.mean,
  }));
  const settings = nearestSettings(standings, nearestProfile);
  const tuned = { ...content, rigging: { ...content.rigging, bots: [settings.rigger] } };
  const nearest = { ...settings, ...(await gapOf(tuned, nearestProfile)) };
  return {
    rows: weeks.length,
    replayed: sample.length,
    people: meansOf(people),
    gaps,
    nearestProfile,
    nearest,
  };
}
