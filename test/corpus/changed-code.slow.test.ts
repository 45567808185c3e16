import { expect, test } from "vitest";
import { releasedContent } from "../../shared/game/editions.ts";
import { readFrozen } from "../ship/frozen-files.ts";
import { builtWith } from "../support/altered.ts";
import { departuresFrom } from "./play.ts";

const corpus = readFrozen("test/fixtures/corpus/1.0.0");
const games = corpus.weeks.slice(0, 3);

test.each([
  ["no more", 1, 0],
  ["20% more", 1.2, games.length],
  ["1% more", 1.01, games.length],
])(
  "with %s wind in the storm's code (×%s), %i of three weeks fail the corpus",
  async (_, factor, failing) => {
    const line = "0 : now.windMs * site.windFactor";
    const sim = await builtWith("shared/index.ts", line, `${line} * ${factor}`);
    expect(departuresFrom(sim, releasedContent(corpus.contentHash), games)).toHaveLength(failing);
  },
);
