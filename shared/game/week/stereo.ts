import { byId } from "../../core/lists.ts";
import { stream } from "../../core/random.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Deck } from "../../rigging/schema/deck.ts";
import type { Track } from "../../rigging/schema/track.ts";
import type { MarketPlan } from "../../sale/schema/market.ts";
import type { MarketView, SleeveView } from "../../sale/schema/view.ts";
import type { WeekContent } from "../content.ts";
import type { PlayTrack, StereoPlan, StereoView, WeekState } from "./schema.ts";

// The van's stereo joins the sale to the nights. What a track does to a job is in `rigging/tracks.ts`.

const SILENT: NonNullable<WeekState["stereo"]> = { tape: null, playing: [] };

/** Tracks are laid over the stock from streams of their own, and take no notice of a record's price or worth. */
export function planStereo({ stereo }: Deck, { crates, stock }: MarketPlan, seed: string): StereoPlan {
  const { slots, tracks, tapes, gloveboxAfter, secondSleeveChance } = stereo;
  const sleeves = crates.flatMap(({ id, genre }) => {
    const random = stream(seed, "sleeves", id);
    const family = random.shuffled(tracks.filter((track) => track.genre === genre));
    const count = Math.min(family.length, random.chance(secondSleeveChance) ? 2 : 1);
    const records = stock.filter(({ crateId, record }) => crateId === id && record.genre === genre);
    return random
      .shuffled(records)
      .slice(0, count)
      .map((record, index) => [record.id, family[index]?.id]);
  });
  const glovebox = stream(seed, "glovebox").shuffled(tracks).slice(0, tapes);
  return {
    slots,
    tracks,
    glovebox: glovebox.map(({ id }) => id),
    gloveboxAfter,
    sleeves: Object.fromEntries(sleeves),
  };
}

export function tracksNamed({ plan }: WeekState, ids: readonly string[]): Track[] {
  return ids.map((id) => byId(plan.stereo?.tracks ?? [], id));
}

function ownedIn({ plan, market, stereo = SILENT }: WeekState): string[] {
  const bagged = market.bag.flatMap(({ recordId }) => plan.stereo?.sleeves[recordId] ?? []);
  return [...new Set([...(stereo.tape ? [stereo.tape] : []), ...bagged])];
}

export function viewStereo(week: WeekState): StereoView | undefined {
  const { plan, night, nights, stereo = SILENT, loaded } = week;
  if (loaded) {
    const { slots, tracks: playing } = loaded;
    return { slots, playing, spare: [], glovebox: [], hasTapeToCome: false, canChange: false };
  }
  if (!plan.stereo || (week.onlyNight !== null && !plan.callout)) return undefined;
  const worked = nights.length + (night?.result ? 1 : 0);
  const isWorking = night && !night.result && (night.phase !== "rig" || night.pullsUsed > 0);
  const jobsRemain = worked < plan.jobs.length && !week.broke;
  const canChange = jobsRemain && !isWorking;
  const hasTapeToCome = jobsRemain && stereo.tape === null;
  const owned = ownedIn(week);
  const isOpen = canChange && hasTapeToCome && worked >= plan.stereo.gloveboxAfter;
  const tapes = isOpen ? plan.stereo.glovebox.filter((id) => !owned.includes(id)) : [];
  return {
    slots: plan.stereo.slots,
    playing: tracksNamed(week, stereo.playing),
    spare: tracksNamed(
      week,
      owned.filter((id) => !stereo.playing.includes(id)),
    ),
    glovebox: tracksNamed(week, tapes),
    hasTapeToCome,
    canChange,
  };
}

export function playTrack(week: WeekState, { track, replaces }: PlayTrack): Result<WeekState> {
  const seen = viewStereo(week);
  if (!seen) return refuse("no-stereo", "The van has no stereo this week.");
  if (week.loaded)
    return refuse("stereo-locked", "The stereo is loaded at the depot, before the week starts.");
  if (!seen.canChange) {
    return refuse("stereo-locked", "The stereo can be changed only before a job, up to its first pull.");
  }
  const isTape = seen.glovebox.some(({ id }) => id === track);
  if (!isTape && !seen.spare.some(({ id }) => id === track)) {
    return refuse("unknown-track", `There is no track "${track}" waiting to be played.`);
  }
  const { tape, playing } = week.stereo ?? SILENT;
  if (replaces !== undefined && !playing.includes(replaces)) {
    return refuse("not-playing", `The track "${replaces}" is not in the stereo.`);
  }
  if (replaces === undefined && playing.length >= seen.slots) {
    return refuse("stereo-full", "The stereo is full. Say which track this one replaces.");
  }
  const loaded =
    replaces === undefined ? [...playing, track] : playing.with(playing.indexOf(replaces), track);
  return ok({ ...week, stereo: { tape: isTape ? track : tape, playing: loaded } });
}

/** The glovebox's tapes, ready to send. Swaps among owned tracks are left out, as they could go on for ever. */
export function tapeMoves(week: WeekState): PlayTrack[] {
  const { glovebox = [], playing = [], slots = 0 } = viewStereo(week) ?? {};
  const replaces = playing.length >= slots ? playing.at(-1)?.id : undefined;
  return glovebox.map(({ id }) => ({ type: "play-track", track: id, ...(replaces && { replaces }) }));
}

/** A record that has just been bagged goes straight into a free slot. */
export function withBagged(week: WeekState, recordId: string): WeekState {
  const track = week.plan.stereo?.sleeves[recordId];
  const played = track === undefined ? null : playTrack(week, { type: "play-track", track });
  return played?.ok ? played.value : week;
}

/** The sale with its tracks marked, for as long as there is a job left for them to play at. In a career every record plays, so only the crates are. */
export function withTrackMarks({ rigging }: WeekContent, week: WeekState, market: MarketView): MarketView {
  const { stereo } = week.plan;
  if (!week.loaded && !viewStereo(week)?.canChange) return market;
  const marked = (sleeve: SleeveView): SleeveView => {
    const track = stereo?.tracks.find(({ id }) => id === stereo.sleeves[sleeve.id]);
    return track ? { ...sleeve, track: { id: track.id, name: track.name, blurb: track.blurb } } : sleeve;
  };
  const { here, crate } = market;
  return {
    ...market,
    crate: crate && { ...crate, sleeves: crate.sleeves.map(marked) },
    here: here && {
      ...here,
      crates: here.crates.map((label) => {
        const family = rigging.deck?.stereo.families[label.genre];
        return family ? { ...label, family } : label;
      }),
    },
  };
}
