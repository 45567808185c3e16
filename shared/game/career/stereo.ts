import { ok, type Result, refuse } from "../../core/result.ts";
import { counted, dollars } from "../../core/words.ts";
import { bonusOf } from "../../rigging/preview/bonuses.ts";
import type { Track } from "../../rigging/schema/track.ts";
import type { Find, FreshFind } from "../../sale/schema/record.ts";
import { extraOf, perksOf } from "./perks.ts";
import { advance, progressOf, report, type Seasonal, say } from "./progress.ts";
import type { CareerState } from "./schema.ts";
import type { Loaded, Playable, SeasonView } from "./seasons-schema.ts";
import { type CareerStep, updateFinds } from "./step.ts";

// A career's stereo is loaded at the depot, from the collection. Every record plays one of its genre's tracks.

function louder(content: Seasonal, track: Track): Track {
  const { times, perHealth } = content.career.seasons.stereo.loud;
  const bonus = bonusOf(track);
  const bends: Track["bends"] = bonus
    ? track.bends.with(track.bends.indexOf(bonus), {
        ...bonus,
        pay: bonus.pay * times,
        ...(bonus.most && { most: bonus.most * times }),
      })
    : [...track.bends, { effect: "bonus", per: "health", pay: perHealth }];
  const more = say(content, bonus ? "loud-bonus" : "loud-health", { times, most: dollars(100 * perHealth) });
  return {
    ...track,
    name: say(content, "loud-name", { name: track.name }),
    blurb: `${track.blurb} ${more}`,
    bends,
  };
}

/** The sleeve's art picks the track, since it says nothing of a record's worth. Null for a genre with none. */
export function trackOn(content: Seasonal, { record, gem }: Pick<FreshFind, "record" | "gem">): Track | null {
  const tracks = [...content.rigging.deck.stereo.tracks, ...content.career.seasons.stereo.pressings];
  const family = tracks.filter(({ genre }) => genre === record.genre);
  const track = family[record.art % family.length];
  return track ? (gem ? louder(content, track) : track) : null;
}

/** How many weeks a fresh record lasts this player. */
export function weeksARecord({ career }: Seasonal, tradeId: string | null): number {
  const { stereo, trades } = career.seasons;
  return stereo.weeks + (trades.find(({ id }) => id === tradeId)?.extraWeeksARecord ?? 0);
}

function weeksLeftOn(content: Seasonal, career: CareerState, { plays = 0 }: Find): number {
  return Math.max(0, weeksARecord(content, progressOf(career).tradeId) - plays);
}

function tapesOf(content: Seasonal, career: CareerState): Track[] {
  return perksOf(content, career).flatMap(({ gives }) => (gives.kind === "tape" ? gives.track : []));
}

export function viewCareerStereo(content: Seasonal, career: CareerState): SeasonView["stereo"] {
  const { stereo } = progressOf(career);
  const tapes = tapesOf(content, career);
  const loaded = stereo.flatMap(({ trackId, find }) => {
    const track = find ? trackOn(content, find) : tapes.find(({ id }) => id === trackId);
    const weeksLeft: Playable["weeksLeft"] = find && weeksLeftOn(content, career, find);
    return track ? { track, weeksLeft, record: find?.record ?? null } : [];
  });
  return {
    slots: content.rigging.deck.stereo.slots + extraOf(content, career, "stereo-slot"),
    loaded,
    tapes: tapes.filter(({ id }) => !stereo.some(({ trackId }) => trackId === id)),
    unsealed: career.overnight.unsealed.map((find) => trackOn(content, find)),
  };
}

const AT_THE_DEPOT = refuse("stereo-locked", "The stereo is loaded at the depot, before the week starts.");

/** Another copy of a track that is playing takes its place unasked, and so does a tape: there is room for one. */
function load(content: Seasonal, step: CareerStep, incoming: Loaded, replaces?: string): Result<CareerStep> {
  if (step.state.week) return AT_THE_DEPOT;
  const { stereo } = progressOf(step.state);
  const placeOf = (id?: string): number => stereo.findIndex(({ trackId }) => trackId === id);
  if (replaces !== undefined && placeOf(replaces) < 0) {
    return refuse("not-playing", `The track "${replaces}" is not in the stereo.`);
  }
  const twin = stereo.find(({ trackId, find }) => trackId === incoming.trackId || (!find && !incoming.find));
  const place = placeOf(twin?.trackId ?? replaces);
  if (place < 0 && stereo.length >= viewCareerStereo(content, step.state).slots) {
    return refuse("stereo-full", "The stereo is full. Say which track this one replaces.");
  }
  const loaded = place < 0 ? [...stereo, incoming] : stereo.with(place, incoming);
  return ok(advance(step, { stereo: loaded }, { type: "track-played", track: incoming.trackId }));
}

export function loadRecord(
  content: Seasonal,
  step: CareerStep,
  find: Find,
  replaces?: string,
): Result<CareerStep> {
  if (find.status !== "kept")
    return refuse("not-on-the-shelf", "That record has been sold, or sent to auction.");
  const track = trackOn(content, find);
  if (!track) return refuse("no-track", "There is nothing on that record that helps with rigging.");
  if (weeksLeftOn(content, step.state, find) === 0) {
    return refuse("worn-out", `That record has had its ${counted(find.plays ?? 0, "week")} in the van.`);
  }
  return load(content, step, { trackId: track.id, find }, replaces);
}

export function loadTape(
  content: Seasonal,
  step: CareerStep,
  trackId: string,
  replaces?: string,
): Result<CareerStep> {
  return tapesOf(content, step.state).some(({ id }) => id === trackId)
    ? load(content, step, { trackId, find: null }, replaces)
    : refuse("unknown-track", `You have no tape called "${trackId}".`);
}

export function eject(step: CareerStep, trackId: string): Result<CareerStep> {
  if (step.state.week) return AT_THE_DEPOT;
  const { stereo } = progressOf(step.state);
  const left = stereo.filter((loaded) => loaded.trackId !== trackId);
  return left.length < stereo.length
    ? ok(advance(step, { stereo: left }))
    : refuse("not-playing", `The track "${trackId}" is not in the stereo.`);
}

/** A record that is parted with leaves the stereo. A week that has begun plays on with its track. */
export function unloaded(step: CareerStep, findId: string): CareerStep {
  const stereo = step.state.progress?.stereo;
  return stereo ? advance(step, { stereo: stereo.filter(({ find }) => find?.id !== findId) }) : step;
}

/** A week's wear is counted as it starts, so that selling a record on Saturday saves none. */
export function wearRecords(step: CareerStep): CareerStep {
  const stereo = progressOf(step.state).stereo.map(({ trackId, find }) => ({
    trackId,
    find: find && { ...find, plays: (find.plays ?? 0) + 1 },
  }));
  return updateFinds(advance(step, { stereo }), ...stereo.flatMap(({ find }) => find ?? []));
}

export function shelveWornRecords(content: Seasonal, step: CareerStep): CareerStep {
  return progressOf(step.state).stereo.reduce((next, { trackId, find }) => {
    if (!find || weeksLeftOn(content, next.state, find) > 0) return next;
    const gaps = { title: find.record.title, track: trackOn(content, find)?.name ?? "" };
    const [title, text] = [say(content, "worn-out-title", gaps), say(content, "worn-out", gaps)];
    return report(unloaded(next, find.id), { kind: "worn-out", of: trackId, title, text });
  }, step);
}
