import { at, maxBy, minBy, sumBy } from "../../core/lists.ts";
import { childSeed, stream } from "../../core/random.ts";
import type { PlayTrack, StereoView } from "../../game/week/schema.ts";
import { standInFor } from "../../rigging/deck/deal.ts";
import type { DeckContent } from "../../rigging/deck/site.ts";
import type { Hand } from "../../rigging/schema/deck.ts";
import type { Job, NightCard } from "../../rigging/schema/job.ts";
import type { Track } from "../../rigging/schema/track.ts";
import { plainSheet } from "../../rigging/sheet.ts";
import { withTracks } from "../../rigging/tracks.ts";
import { outlookOf } from "../../rigging/weather/outlook.ts";
import { KEPT_MOVE_DOLLARS } from "./calls.ts";
import { sightOf } from "./glance.ts";
import { plansOf } from "./rig.ts";

/** What a bot that goes by whim thinks that a track is worth for a night. */
const WHIM_DOLLARS = { low: 8, high: 32 };
/** A stand-in yard gets a quicker look than a real one. */
const QUICK_LOOK = { glances: 10, imagines: 12 };
const AMPLE_CASH = 150;

/** What a bot thinks that some tracks together would add over these nights. */
export type Ear = (tracks: readonly Track[], nights: readonly NightCard[]) => number;

/** One that plans tries them in yards of its own imagining, of the kinds that the strip shows. */
export function earOf(rigging: DeckContent, hand: Hand, seed: string): Ear {
  const standIns = new Map<string, Job>();
  const pays = new Map<string, number>();
  const payOf = (tracks: readonly Track[], card: NightCard): number => {
    const night = JSON.stringify(card);
    const key = night + tracks.map(({ id }) => id).sort();
    const job = standIns.get(night) ?? standInFor(rigging, card, childSeed(seed, "stand-in", night));
    standIns.set(night, job);
    if (!pays.has(key)) {
      const sheet = plainSheet({ rigging }, withTracks(job, tracks));
      const view = { sheet, outlook: outlookOf(rigging, sheet), cash: AMPLE_CASH };
      const { pay } = at(plansOf(sightOf(rigging, { ...hand, ...QUICK_LOOK }, seed, view)), 0);
      // A plan supposes that no move is made.
      pays.set(key, pay + KEPT_MOVE_DOLLARS * (sheet.stakes?.moves ?? 0));
    }
    return pays.get(key) ?? 0;
  };
  const whimFor = ({ id }: Track, { site }: NightCard): number =>
    stream(seed, "whim", id, site).between(WHIM_DOLLARS.low, WHIM_DOLLARS.high);
  return (tracks, nights) => {
    if (hand.tracks === "none") return 0;
    if (hand.tracks === "plan") return sumBy(nights, (card) => payOf(tracks, card));
    return sumBy(nights, (card) => sumBy(tracks, (track) => whimFor(track, card)));
  };
}

/** What playing one more track would add, and which it would push out of a full stereo. */
export function gainFrom(
  ear: Ear,
  { playing, slots }: StereoView,
  track: Track,
  nights: readonly NightCard[],
): { gain: number; replaces?: string } {
  if (playing.some(({ id }) => id === track.id)) return { gain: 0 };
  const without = (dropped?: Track): Track[] => playing.filter((each) => each !== dropped);
  const dropped = playing.length < slots ? undefined : minBy(playing, (each) => -ear(without(each), nights));
  const gain = ear([...without(dropped), track], nights) - ear(playing, nights);
  return { gain, ...(dropped && { replaces: dropped.id }) };
}

/** The tape or the spare track that it would put on now, if any would add to the nights ahead. */
export function chooseTrack(ear: Ear, stereo: StereoView, nights: readonly NightCard[]): PlayTrack | null {
  const waiting = stereo.canChange ? [...stereo.glovebox, ...stereo.spare] : [];
  const best = maxBy(
    waiting.map((track) => ({ track: track.id, ...gainFrom(ear, stereo, track, nights) })),
    ({ gain }) => gain,
  );
  if (!best || best.gain <= 1) return null;
  const { gain: _, ...choice } = best;
  return { type: "play-track", ...choice };
}
