import { content } from "../../content/index.ts";
import { byId } from "../../shared/core/lists.ts";
import { withTracks } from "../../shared/rigging/tracks.ts";
import { lull, scene } from "./yard.ts";

// The plain square yard, as a job from the deck.

export const { deck } = content.rigging;

/** No sail lasts it. */
export const WILD_MS = 90;

/** As `scene`, with a ladder whose squalls blow at these gusts, a turn at the lull, and the tracks with these ids. */
export function deckScene({ squallsMs = [20, 21, 22], turn = undefined, tracks = [], ...rest } = {}) {
  const [squallGustMs, ...laterSquallsMs] = squallsMs;
  const context = scene({
    ...rest,
    storm: { ...rest.storm, squallGustMs },
    forecast: {
      traits: ["lull", "falls", "ladder"],
      squallsMs: squallsMs.map((gustMs) => ({ low: gustMs * 0.9, high: gustMs * 1.1 })),
      ...rest.forecast,
    },
    posting: { stakes: deck.stakes },
  });
  const { secret } = context.job;
  const job = { ...context.job, secret: { ...secret, storm: { ...secret.storm, laterSquallsMs }, turn } };
  const playing = tracks.map((id) => byId(deck.stereo.tracks, id));
  return { ...context, job: withTracks(job, playing) };
}

export const toKnockOff = (move = undefined) => lull(move, { ladder: true });
export const STAY = { type: "stay" };
export const BANK = { type: "bank" };

/** The sail shelters the first, and is nowhere near the second. */
export const CAKE = { id: "cake", name: "cake", pay: 35, x: 5.5, y: 5 };
export const HIVE = { id: "hive", name: "beehive", pay: 20, x: 11, y: 1 };
