import lines from "../../../content/help/dawn.json" with { type: "json" };
import { at, maxBy } from "../../../shared/core/lists.ts";
import { fill } from "../../../shared/core/words.ts";
import type { NightResult } from "../../../shared/rigging/schema/night.ts";
import { closestCall } from "../storm/pace.ts";
import type { Storm } from "../storm/storm-scene.ts";

/** How a night is remembered: its stamp, and the client's word on it. */
export interface Telling {
  stamp: string;
  tone: "good" | "warn" | "bad";
  word: string;
}

/** A garden won with no more health than this only just made it. */
const SCRAPED_HEALTH = 56;

type Kind = [mood: keyof typeof lines, stamp: string, tone: Telling["tone"], thing?: string];

/** The most remarkable thing that is true of the night. */
function kindOf(storm: Storm, { won, cause, health, cornersHeld, story }: NightResult): Kind {
  const { sheet, timeline } = storm;
  const breakages = timeline.events.flatMap((event) => (event.kind === "broke" ? event : []));
  const broken = maxBy(breakages, ({ cost }) => cost)?.name;
  if (!won) return [broken ? "wrecked" : cause === "exposed" ? "bare" : "down", "Lost", "bad", broken];
  if (sheet.beyondSaving && cause !== "steel") return ["miracle", "Saved the unsaveable", "good"];
  if (story && story.stays.length > story.squalls) return ["spilled", "One too many", "warn"];
  if (cornersHeld < 4) return [broken ? "wrecked" : "limped", "Limped home", "warn", broken];
  if (story?.squalls === 3) return ["legend", "Legend", "good"];
  const call = closestCall(storm, 0);
  if (call) return ["narrow", call.text, "warn"];
  if (sheet.beyondSaving) return ["steel", "Won on steel", "good"];
  if (health <= SCRAPED_HEALTH) return ["scraped", "Scraped in", "warn"];
  const extras = sheet.yard.extras ?? [];
  const missed = extras.find(({ id }) => !story?.extras.includes(id));
  if (missed) return ["missed", "Won", "good", missed.name];
  const dearest = maxBy(extras, ({ pay }) => pay);
  return dearest
    ? ["full", extras.length > 1 ? "Full house" : "Won", "good", dearest.name]
    : ["quiet", "Won", "good"];
}

export function tellingOf(storm: Storm, result: NightResult): Telling {
  const [mood, stamp, tone, thing = ""] = kindOf(storm, result);
  // Where in the list it starts goes by the client, and each night moves on by one.
  const line = at(lines[mood], (result.night + (storm.sheet.client ?? "").length) % lines[mood].length);
  return { stamp, tone, word: fill(line, { thing, crop: at(storm.sheet.yard.beds, 0).crop }) };
}
