import { SeedText } from "../../shared/api/common.ts";
import type { ResultCard } from "../../shared/api/dares.ts";
import { dayOfDate, longDate, numberedTitle, parseIsoDate } from "../../shared/core/calendar.ts";
import { withoutPunctuation } from "../../shared/core/links.ts";
import type { Result } from "../../shared/core/result.ts";
import { counted, dollars } from "../../shared/core/words.ts";
import { type Billing, billingFor } from "../../shared/game/week/billing.ts";
import type { RulesetId } from "../../shared/game/week/schema.ts";
import { ID_PATTERN, parseInviteTag } from "../codes.ts";
import { askKnownCrew } from "../crew/crew.ts";
import { askDay } from "../day/day.ts";
import { dateRefusal } from "../day/window.ts";
import type { Env } from "../env.ts";
import { DEFAULT_RULESET, LIVE } from "../frozen-week.ts";
import { mayExist } from "../host.ts";
import { askObject } from "../objects.ts";
import { nowMs } from "../settings.ts";
import { readDare } from "../storage/dares.ts";
import { replayOwner } from "../storage/replay-index.ts";

// What a link looks like in a chat. Nothing here deals a week or reads one, so there is no secret to let slip. A link
// that leads nowhere, or whose object is not answering, gets the game's own preview.

export interface Preview {
  title: string;
  description: string;
  /** A path on this site. */
  picture: string;
  alt: string;
}

const GAME: Preview = {
  title: "Second Wind",
  description:
    "Rig a shade sail before the storm. One night, two minutes, the same for everyone, new every day.",
  picture: "/preview.jpg",
  alt: "An orange shade sail over a bowling green in a hailstorm",
};

const CALLOUT_PITCH = "One sail, one storm, two minutes. Everyone gets the same night.";
const WEEK_PITCH = "Five storms, one sail and a record sale. Everyone gets the same week.";

/** The build draws one for each site, in a yard of its own that no date is dealt. */
function pictureOf(siteId: string): Pick<Preview, "picture" | "alt"> {
  const site = LIVE.standard.content.rigging.deck?.sites.find(({ id }) => id === siteId);
  if (!site) return GAME;
  return {
    picture: `/previews/${site.id}.jpg`,
    alt: `An orange shade sail at the ${site.name.toLowerCase()}`,
  };
}

/** As the date has frozen it or, if nobody has opened it yet, as it will be dealt. */
async function billingOn(env: Env, date: string, ruleset: RulesetId | undefined): Promise<Billing> {
  const isOpened = await mayExist(env, "Day", env.DAY.idFromName(date));
  const frozen = isOpened ? await askDay(env, date, (day) => day.billing(ruleset)) : null;
  return (frozen?.ok && frozen.value) || billingFor(LIVE[ruleset ?? DEFAULT_RULESET].content, date);
}

async function datePreview(env: Env, date: string, ruleset?: RulesetId): Promise<Preview | null> {
  if (parseIsoDate(date) === null || dateRefusal(date, nowMs(env))) return null;
  const { title = "The Classic week", site } = await billingOn(env, date, ruleset);
  const isCallout = ruleset === "callout";
  return {
    ...pictureOf(site),
    title: `Second Wind ${isCallout ? "Callout " : ""}${numberedTitle(title, date)}`,
    description: `${longDate(dayOfDate(date))}. ${isCallout ? CALLOUT_PITCH : WEEK_PITCH}`,
  };
}

function seedPreview(typed: string, ruleset: RulesetId | undefined): Preview | null {
  const seed = SeedText.safeParse(typed);
  const description = ruleset === "callout" ? CALLOUT_PITCH : WEEK_PITCH;
  return seed.success ? { ...GAME, title: `Second Wind: the seed “${seed.data}”`, description } : null;
}

/** Such as "Callout No. 359: Storm Des at the car yard". */
function playedIn({ mode, date, seed, night, ruleset, title }: ResultCard): string {
  if (mode === "career") return "A week of their career";
  const name = numberedTitle(title ?? "The Classic week", date);
  const whole = `${ruleset === "callout" && date ? "Callout " : ""}${name}${seed === null ? "" : `, seed “${seed}”`}`;
  return night === null ? whole : `Night ${night} of ${whole}`;
}

async function darePreview(env: Env, dareId: string): Promise<Preview | null> {
  const opened = await readDare(env.DB, dareId);
  if (!opened.ok) return null;
  const { dare } = opened.value;
  return {
    ...pictureOf(dare.site),
    title: `${dare.name} made ${dollars(dare.score)}. Can you?`,
    description: `${playedIn(dare)}. Rig it your way, then see both sails in the same storm.`,
  };
}

async function replayPreview(env: Env, replayId: string): Promise<Preview | null> {
  const ownerId =
    ID_PATTERN.test(replayId) && (await askObject("replay index", () => replayOwner(env, replayId)));
  if (typeof ownerId !== "string") return null;
  const card = await askObject<Result<ResultCard>>("replay's player", () =>
    env.PLAYER.getByName(ownerId).replayCard(replayId),
  );
  if (!card.ok) return null;
  const { name, score, site } = card.value;
  return {
    ...pictureOf(site),
    title: `Replay: ${name} made ${dollars(score)}`,
    description: `${playedIn(card.value)}. Watch it back in Second Wind, move by move.`,
  };
}

async function invitePreview(env: Env, text: string): Promise<Preview> {
  const key = parseInviteTag(text);
  const crew = key && (await askKnownCrew(env, key.crewId, (object) => object.billing(key.tag)));
  const pitch = "A storm a day, and a private board.";
  return {
    ...pictureOf("bowls-club"),
    title: crew?.ok ? `Join ${crew.value.name} in Second Wind` : "Join a crew in Second Wind",
    description: crew?.ok ? `${counted(crew.value.members, "member")} so far. ${pitch}` : pitch,
  };
}

function linkPreview(env: Env, url: URL): Promise<Preview | null> | Preview | null {
  const { pathname, searchParams } = new URL(url.origin + withoutPunctuation(url.pathname + url.search));
  const [, page, ...rest] = pathname.replace(/\/$/, "").split("/");
  const named = rest.join("/");
  const asked = searchParams.get("ruleset");
  const ruleset = asked === "classic" || asked === "callout" ? asked : undefined;
  switch (page) {
    case "c":
      return datePreview(env, named, "callout");
    case "d":
    case "p":
      return datePreview(env, named, ruleset);
    case "s":
      // A query's reader forgives a broken escape, and would take a plus for a space.
      return seedPreview(
        new URLSearchParams(named ? `seed=${named.replace(/[+&]/g, encodeURIComponent)}` : searchParams).get(
          "seed",
        ) ?? "",
        ruleset,
      );
    case "dare":
      return darePreview(env, named);
    case "r":
      return replayPreview(env, named);
    case "join":
      return invitePreview(env, named);
    default:
      return null;
  }
}

export async function previewOf(env: Env, url: URL): Promise<Preview> {
  return (await linkPreview(env, url)) ?? GAME;
}
