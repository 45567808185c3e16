import type { RiggingContent } from "../../shared/rigging/schema/content.ts";
import { deck } from "../deck/index.ts";
import backyards from "./backyards.json" with { type: "json" };
import bots from "./bots.json" with { type: "json" };
import briefs from "./briefs.json" with { type: "json" };
import catches from "./catches.json" with { type: "json" };
import clients from "./clients.json" with { type: "json" };
import cornerBlocks from "./corner-blocks.json" with { type: "json" };
import grades from "./grades.json" with { type: "json" };
import ladder from "./ladder.json" with { type: "json" };
import model from "./model.json" with { type: "json" };
import namedStorms from "./named-storms.json" with { type: "json" };
import retainers from "./retainers.json" with { type: "json" };
import rules from "./rules.json" with { type: "json" };
import words from "./words.json" with { type: "json" };
import yards from "./yards.json" with { type: "json" };

// A JSON import widens every name to a string. The build checks this against its schema.
export const rigging = {
  rules,
  model,
  ladder,
  yards,
  backyards,
  cornerBlocks,
  catches,
  grades,
  retainers,
  namedStorms,
  words: { ...words, ...clients, briefs },
  bots,
  deck,
} as RiggingContent;
