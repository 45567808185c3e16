import type { Deck } from "../../shared/rigging/schema/deck.ts";
import anchors from "./anchors.json" with { type: "json" };
import callout from "./callout.json" with { type: "json" };
import catches from "./catches.json" with { type: "json" };
import hands from "./hands.json" with { type: "json" };
import lines from "./lines.json" with { type: "json" };
import occasions from "./occasions.json" with { type: "json" };
import rules from "./rules.json" with { type: "json" };
import sites from "./sites.json" with { type: "json" };
import stereo from "./stereo.json" with { type: "json" };
import storms from "./storms.json" with { type: "json" };

// A JSON import widens every name to a string. The build checks this against its schema.
export const deck = {
  ...rules,
  sites,
  occasions,
  storms,
  catches,
  anchors,
  stereo,
  lines,
  hands,
  callout,
} as Deck;
