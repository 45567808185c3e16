import { targets } from "../../../content/balance/index.ts";
import { PROFILE_IDS, type ProfileId } from "../../../shared/bots/week.ts";
import { at, byId, mean, minBy } from "../../../shared/core/lists.ts";
import { lerp, roundTo } from "../../../shared/core/maths.ts";
import { counted } from "../../../shared/core/words.ts";
import { type Content, contentUnder, weekContent } from "../../../shared/game/content.ts";
import { catchesIn } from "../../../shared/game/week/plan.ts";
import { withDeck } from "../../../shared/rigging/deck/deal.ts";
import type { RiggerProfile } from "../../../shared/rigging/schema/content.ts";
import type { Hand } from "../../../shared/rigging/schema/deck.ts";
import { loadoutFor } from "../../../shared/workshop/loadout.ts";
import { type Lab, LabProblem } from "../lab.ts";
import { type Change, pairedChange } from "../statistics.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { type Outcomes, playPaired } from "../trials/paired.ts";
import type { PersonsWeek } from "./peoples-weeks.ts";

interface Settings {
  /** An entry for content/rigging/bots.json, which rigs Classic nights. */
  rigger: RiggerProfile;
  /** One for content/deck/hands.json, which rigs Standard nights. */
  hand: Hand;
  /** The two profiles that people fall between, and how far toward the stronger. Null beyond either end. */
  between: { weaker: string; stronger: string; share: number } | null;
}

/** A profile's two sets of settings, and the nights a week by which it is behind people. */
interface Standing {
  profile: RiggerProfile;
  hand: Hand;
  behind: number;
}

/** The settings that move, with the decimals that each keeps. */
const RIGGER_FIGURES = { glances: 0, shortlist: 0, eyeError: 3, loadError: 3, siteSense: 3 };
const HAND_FIGURES = { glances: 0, loadError: 3, aimErrorM: 3, readError: 3, ambition: 3 };

function figuresBetween<Name extends string>(
  decimals: Record<Name, number>,
  [weaker, stronger]: [Record<NoInfer<Name>, number>, Record<NoInfer<Name>, number>],
  share: number,
): Record<Name, number> {
  const figures = { ...decimals };
  for (const name in decimals)
    figures[name] = roundTo(lerp(weaker[name], stronger[name], share), decimals[name]);
  return figures;
}

/** The nearest profile, with its eye and judgement moved to where people stand. `standings` runs from the weakest. */
export function nearestSettings(standings: readonly Standing[], nearestId: string): Settings {
  const { profile, hand } = standings.find(({ profile }) => profile.id === nearestId) ?? at(standings, 0);
  const above = standings.findIndex(({ behind }) => behind < 0);
  if (above < 1) return { rigger: profile, hand, between: null };
  const [weaker, stronger] = [at(standings, above - 1), at(standings, above)];
  const share = roundTo(weaker.behind / (weaker.behind - stronger.behind), 2);
  return {
    rigger: { ...profile, ...figuresBetween(RIGGER_FIGURES, [weaker.profile, stronger.profile], share) },
    hand: { ...hand, ...figuresBetween(HAND_FIGURES, [weaker.hand, stronger.hand], share) },
    between: { weaker: weaker.profile.id, stronger: stronger.profile.id, share },
  };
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
function isPlayable(content: Content, week: PersonsWeek): boolean {
  const { workshop, rigging } = content;
  return (
    week.grade <= rigging.grades.length &&
    [...Object.keys(week.meta_levels), ...week.van].every((id) => Object.hasOwn(workshop.prices, id)) &&
    (week.mode === "career" ? rigging.retainers : catchesIn(contentUnder(content, week.ruleset))).some(
      ({ id }) => id === (week.retainer_id ?? week.catch_id),
    )
  );
}

/** A week like the person's: the same ruleset, grade, and catch or retainer. Logs hold no seed, so the storms are fresh. */
async function weekLike({ content, run }: Lab, person: PersonsWeek, index: number): Promise<TrialWeek> {
  const seed = `lab calibration ${index}`;
  const { week: weekNumber, grade, retainer_id: retainerId, ruleset } = person;
  const catchId = person.catch_id ?? "";
  const plans = retainerId
    ? await run("planTrial", [{ content, seed, weekNumber, grade, retainerId }], "Planning weeks")
    : await run(
        "planDailyTrial",
        [{ content: weekContent(content), seed, ruleset, catchId }],
        "Planning weeks",
      );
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
  const { deck } = withDeck(content.rigging);
  const standings = gaps.map(({ profile, nightsWon }) => ({
    profile: byId(content.rigging.bots, profile),
    hand: byId(deck.hands, profile),
    behind: nightsWon.mean,
  }));
  const settings = nearestSettings(standings, nearestProfile);
  const bots = { bots: [settings.rigger], deck: { ...deck, hands: [settings.hand] } };
  const tuned = { ...content, rigging: { ...content.rigging, ...bots } };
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
