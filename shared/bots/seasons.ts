import { maxBy } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { hasSeasons } from "../game/career/progress.ts";
import type { CareerView } from "../game/career/schema.ts";
import { trackOn } from "../game/career/stereo.ts";
import type { Content } from "../game/content.ts";
import type { Action } from "../game/schema.ts";
import type { WeekView } from "../game/week/schema.ts";

// What a career bot does about the seasons: prizes, the stereo, the regulars and its ships' questions.

const SATURDAY = 5;
const SUNDAY = 6;

/** It takes any prize by whim. From the second season it can spare the price of sealed crates. */
export function choreIn(seed: string, { season, depot, fleet }: CareerView): Action | null {
  if (!season || !depot) return null;
  if (season.prizes.length > 0) {
    return {
      type: "choose-prize",
      prizeId: stream(seed, "prize", season.prizes.length).pick(season.prizes).id,
    };
  }
  const ship = season.number > 1 && fleet.ships.find(({ orders }) => orders === "haul");
  return ship ? { type: "set-orders", shipId: ship.id, orders: "crates" } : null;
}

/** Remembers the records that it has seen come home, and fills any free slot by whim. Its gems go to auction instead. */
export function makeDiscJockey(content: Content, seed: string): (view: CareerView) => Action | null {
  /** By track, the id of a record that has not been played. */
  const shelf = new Map<string, string>();
  const seen = new Set<string>();
  return ({ season, depot, week, overnight }) => {
    if (!season || !hasSeasons(content)) return null;
    const isBagFinal = week?.phase !== "market" || week.market?.phase === "docket";
    for (const find of [...(isBagFinal ? (week?.bag.finds ?? []) : []), ...overnight.unsealed]) {
      const track = !seen.has(find.id) && !find.gem && trackOn(content, find);
      seen.add(find.id);
      if (track) shelf.set(track.id, find.id);
    }
    const { slots, loaded, tapes } = season.stereo;
    if (!depot?.ahead || loaded.length >= slots) return null;
    const tape =
      loaded.every(({ record }) => record) && maxBy(tapes, ({ id }) => stream(seed, "whim", id).next());
    if (tape) return { type: "load-tape", track: tape.id };
    const fresh = [...shelf].filter(([id]) => !loaded.some(({ track }) => track.id === id));
    const [trackId, findId] = maxBy(fresh, ([id]) => stream(seed, "whim", id).next()) ?? [];
    if (!trackId || !findId) return null;
    shelf.delete(trackId);
    return { type: "load-record", findId };
  };
}

/** It takes a load that is asked about if that pays better than the usual one. */
export function answerShip({ season, fleet: { question } }: CareerView): Action | null {
  if (!season || !question) return null;
  const { shipId, offer, usual } = question;
  const isBetter = offer.trip.profitPerDay > (usual?.trip.profitPerDay ?? 0);
  return isBetter ? { type: "dispatch", shipId, contractId: offer.contract.id } : null;
}

/** It stays with a regular until their story is told, and then drives to another, on a day with no sale. */
export function drive(
  seed: string,
  { season, coast, weekNumber }: CareerView,
  week: WeekView,
): Action | null {
  if (!season || coast.travelBarred || week.day !== (week.saleDay === SUNDAY ? SATURDAY : SUNDAY))
    return null;
  const untold = season.regulars.filter(({ chapters, chapterCount }) => chapters < chapterCount);
  const here = untold.find(({ townId }) => townId === coast.townId);
  const theirs = week.nights.filter(({ story }) => story?.site === here?.site);
  const endsTonight =
    here && here.chapters + 1 === here.chapterCount && theirs.length > 1 && theirs.every(({ won }) => won);
  const others = untold.filter((regular) => regular !== here);
  if ((here && !endsTonight) || others.length === 0) return null;
  return { type: "travel", townId: stream(seed, "road", weekNumber).pick(others).townId };
}
