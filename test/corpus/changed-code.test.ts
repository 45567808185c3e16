import { build } from "vite";
import { expect, test } from "vitest";
import { releasedContent } from "../../shared/game/editions.ts";
import { readFrozen } from "../ship/frozen-files.ts";
import { departuresFrom } from "./play.ts";

const corpus = readFrozen("test/fixtures/corpus/1.0.0");
const games = corpus.weeks.slice(0, 3);

/** The simulation, built with one piece of its code changed. */
async function simWith(from, to) {
  const edit = { name: "edit", enforce: "pre", transform: (code) => code.replace(from, to) };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [edit],
    ssr: { noExternal: true },
    build: { ssr: "shared/index.ts", write: false },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}

test.each([
  ["no more", 1, 0],
  ["20% more", 1.2, games.length],
  ["1% more", 1.01, games.length],
])(
  "with %s wind in the storm's code (×%s), %i of three weeks fail the corpus",
  async (_, factor, failing) => {
    const line = "const windMs = now.windMs";
    const sim = await simWith(line, `${line} * ${factor}`);
    expect(departuresFrom(sim, releasedContent(corpus.contentHash), games)).toHaveLength(failing);
  },
);
