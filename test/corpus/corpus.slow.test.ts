import { describe, expect, test } from "vitest";
import * as sim from "../../shared/index.ts";
import { corpora } from "./corpora.ts";
import { departuresFrom } from "./play.ts";

describe.each(corpora)("the corpus of $release", ({ content, rest }) => {
  test.each(["weeks", "careers"])("plays the rest of its %s as they were recorded", (kind) => {
    expect(departuresFrom(sim, content, rest[kind])).toEqual([]);
  });
});
