// A site or a storm cannot be ordered from the server. So this looks for a seed that deals it.
import { content } from "../content/index.ts";
import { SeedText } from "../shared/api/common.ts";
import { byId } from "../shared/core/lists.ts";
import { childSeed } from "../shared/core/random.ts";
import { ok, type Refused, type Result, refuse } from "../shared/core/result.ts";
import { calloutCards } from "../shared/rigging/deck/callout.ts";
import { bookWeek, withDeck } from "../shared/rigging/deck/deal.ts";
import type { Booking } from "../shared/rigging/deck/job.ts";
import { hasTrait } from "../shared/rigging/preview/traits.ts";
import type { StormCard } from "../shared/rigging/schema/deck.ts";
import { MOMENT_NAMES, type Target } from "./target.ts";

/** The rarest pairing of site and storm comes about once in 200 seeds. */
const SEEDS_TRIED = 4000;

const { deck } = withDeck(content.rigging);

type Cards = Pick<Booking, "night" | "site" | "storm">;

export interface Dealt {
  seed: string;
  /** Null if any night will do. */
  night: number | null;
}

/** What `planWeek` would deal, without the slow work of proving each job. */
function cardsOf(game: Target["game"], seed: string): Cards[] {
  return game === "callout"
    ? [{ night: 1, ...calloutCards(deck, childSeed(seed, "callout"), null) }]
    : bookWeek(deck, childSeed(seed, "deck"), null);
}

function reaches(storm: StormCard, { moment }: Target): boolean {
  if (moment === "lull") return hasTrait(storm, "lull");
  return moment !== "knock-off" || hasTrait(storm, "ladder");
}

function fits({ night, site, storm }: Cards, target: Target): boolean {
  return (
    night === (target.night ?? night) &&
    site.id === (target.site ?? site.id) &&
    storm.id === (target.storm ?? storm.id) &&
    reaches(storm, target)
  );
}

function cannotDeal(why: string): Refused {
  return refuse("cannot-deal", why);
}

/** `seen` is every night that the search met. */
function whyNoSeed(target: Target, seen: Cards[]): Refused {
  const moment = MOMENT_NAMES[target.moment];
  if (target.storm === null) return cannotDeal(`No storm on night ${target.night} stops for ${moment}.`);
  const storm = byId(deck.storms, target.storm);
  if (!reaches(storm, target))
    return cannotDeal(`${storm.title} blows through without stopping for ${moment}.`);
  const nights = [...new Set(seen.filter((cards) => cards.storm === storm).map(({ night }) => night))].sort();
  if (nights.length === 0)
    return cannotDeal(`${storm.title} is never a Callout's storm. Look for it in a week.`);
  return cannotDeal(
    `${storm.title} never comes on night ${target.night}, only on night ${nights.join(" or ")}.`,
  );
}

function whyNotThisSeed(seed: string, target: Target): Refused {
  const dealt = cardsOf(target.game, seed)
    .filter(({ night }) => night === (target.night ?? night))
    .map(({ night, site, storm }) => `${storm.title} at the ${site.name.toLowerCase()} on night ${night}`);
  return cannotDeal(`“${seed}” deals ${dealt.join("; ")}. Clear the seed, and one that fits will be found.`);
}

function search(target: Target, stem: string): Result<Dealt> {
  const seen: Cards[] = [];
  for (let tried = 1; tried <= SEEDS_TRIED; tried++) {
    const seed = `${stem}-${tried}`;
    const cards = cardsOf(target.game, seed);
    const found = cards.find((night) => fits(night, target));
    if (found) return ok({ seed, night: found.night });
    seen.push(...cards);
  }
  return whyNoSeed(target, seen);
}

/** The typed seed if it fits the target. With none typed, the first that fits of those that start with `stem`. */
export function findSeed(target: Target, stem: string): Result<Dealt> {
  const typed = target.seed.trim() === "" ? null : SeedText.safeParse(target.seed);
  if (typed?.error) return refuse("bad-seed", `The seed ${typed.error.issues[0]?.message}.`);
  const seed = typed?.data;
  if (target.game === "classic") return ok({ seed: seed ?? stem, night: target.night });
  const isAnyNight = target.night === null && target.site === null && target.storm === null;
  if (isAnyNight) return ok({ seed: seed ?? stem, night: null });
  const searched = search(target, stem);
  if (seed === undefined || !searched.ok) return searched;
  const found = cardsOf(target.game, seed).find((night) => fits(night, target));
  return found ? ok({ seed, night: found.night }) : whyNotThisSeed(seed, target);
}
