import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { releasedContent } from "../../shared/game/editions.ts";
import * as sim from "../../shared/index.ts";
import { readFrozen } from "../ship/frozen-files.ts";
import { departuresFrom } from "./play.ts";

const FOLDER = "test/fixtures/corpus";
const releases = readdirSync(FOLDER).map((name) => name.replace(".json.gz", ""));

describe.each(releases)("the corpus of %s", (release) => {
  const corpus = readFrozen(`${FOLDER}/${release}`);
  const content = releasedContent(corpus.contentHash);

  test("has its content kept, in a shape that fits today's schema", () => {
    expect(sim.Content.parse(content)).toEqual(content);
  });

  test.each(["weeks", "careers"])("plays its %s as they were recorded", (kind) => {
    expect(departuresFrom(sim, content, corpus[kind])).toEqual([]);
  });
});
