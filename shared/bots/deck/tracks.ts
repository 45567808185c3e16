import { at, maxBy, minBy, sumBy } from "../../core/lists.ts";
import { childSeed, stream } from "../../core/random.ts";
import type { PlayTrack, StereoView } from "../../game/week/schema.ts";
import { standInFor } from "../../rigging/deck/deal.ts";
import type { DeckContent } from "../../rigging/deck/site.ts";
import type { Hand } from "../../rigging/schema/deck.ts";
import type { Job, NightCard } from "../../rigging/schema/job.ts";
import type { Track } from "../../rigging/schema/track.ts";
import { plainSheet } from "../../rigging/sheet.ts";
import type { Reading } from "../../rigging/solver/appraisal.ts";
import { changesSails, withTracks } from "../../rigging/tracks.ts";
import { outlookOf } from "../../rigging/weather/outlook.ts";
import { KEPT_MOVE_DOLLARS } from "./calls.ts";
import { glances, sightOf } from "./glance.ts";
import { plansOf } from "./rig.ts";

/** What a bot that goes by whim thinks that a track is worth for a night. */
const WHIM_DOLLARS = { low: 8, high: 32 };
/** A stand-in yard gets a quicker look than a real one. */
const QUICK_LOOK = { glances: 10, imagines: 12 };
const AMPLE_CASH = 150;

/** What a bot thinks that some tracks together would add over these nights. */
export type Ear = (tracks: readonly Track[], nights: readonly NightCard[]) => number;

function kept<Value>(values: Map<string, Value>, key: string, make: () => Value): Value {
  const value = values.get(key) ?? make();
  values.set(key, value);
  return value;
}

/** One that plans tries them in yards of its own imagining, of the kinds that the strip shows. */
export function earOf(rigging: DeckContent, hand: Hand, seed: string): Ear {
  const [standIns, glanced, pays] = [
    new Map<string, Job>(),
    new Map<string, Reading[]>(),
    new Map<string, number>(),
  ];
  const payOf = (tracks: readonly Track[], card: NightCard): number => {
    const night = JSON.stringify(card);
    const keyOf = (some: readonly Track[]): string => night + some.map(({ id }) => id).sort();
    return kept(pays, keyOf(tracks), () => {
      const job = kept(standIns, night, () => standInFor(rigging, card, childSeed(seed, "stand-in", night)));
      const sheet = plainSheet({ rigging }, withTracks(job, tracks));
      const view = { sheet, outlook: outlookOf(rigging, sheet), cash: AMPLE_CASH };
      const sight = sightOf(rigging, { ...hand, ...QUICK_LOOK }, seed, view);
      const sails = kept(glanced, keyOf(tracks.filter(changesSails)), () => glances(sight));
      // A plan supposes that no move is made.
      return at(plansOf(sight, sails), 0).pay + KEPT_MOVE_DOLLARS * (sheet.stakes?.moves ?? 0);
    });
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
