import { describe, expect, test } from "vitest";
import * as sim from "../../shared/index.ts";
import { corpora } from "./corpora.ts";
import { departuresFrom } from "./play.ts";

describe.each(corpora)("the corpus of $release", ({ content, sample }) => {
  test("has its content kept, in a shape that fits today's schema", () => {
    expect(sim.Content.parse(content)).toEqual(content);
  });

  test.each(["weeks", "careers"])("plays a sample of its %s as they were recorded", (kind) => {
    expect(departuresFrom(sim, content, sample[kind])).toEqual([]);
  });
});
