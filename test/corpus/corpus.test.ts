import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import * as sim from "../../shared/index.ts";
import { readFrozen } from "../ship/frozen-files.ts";
import { departuresFrom } from "./play.ts";

const corpus = readFrozen("test/fixtures/corpus/1.0.0");

test.each(["weeks", "careers"])("the %s of 1.0.0 play as they did", (kind) => {
  expect(departuresFrom(sim, content, corpus[kind])).toEqual([]);
});
