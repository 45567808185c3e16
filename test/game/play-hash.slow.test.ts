import { expect, test } from "vitest";
import { releasedContent } from "../../shared/game/editions.ts";
import * as sim from "../../shared/index.ts";
import { departuresFrom } from "../corpus/play.ts";
import { readFrozen } from "../ship/frozen-files.ts";

const corpus = readFrozen("test/fixtures/corpus/1.0.0");
const classic = releasedContent(corpus.contentHash);

test("whatever the play hash leaves out can all be changed, and no week plays differently", () => {
  const leaves = new Map();
  const collect = (holder, path) => {
    for (const [key, value] of Object.entries(holder)) {
      const place = `${path}.${Array.isArray(holder) ? "*" : key}`;
      if (typeof value === "object" && value !== null) collect(value, place);
      else if (value !== null) leaves.set(place, [...(leaves.get(place) ?? []), { holder, key, value }]);
    }
  };
  const { week, rigging, sale } = structuredClone(classic);
  const edited = { ...classic, week, rigging, sale };
  collect({ week, rigging, sale }, "");
  const hash = sim.hashPlay(edited);
  const changed = (value) =>
    typeof value === "string" ? `${value}!` : typeof value === "number" ? value + 1 : !value;
  const flavour = [...leaves].filter(([, places]) => {
    for (const { holder, key, value } of places) holder[key] = changed(value);
    if (sim.hashPlay(edited) === hash) return true;
    for (const { holder, key, value } of places) holder[key] = value;
    return false;
  });
  const names = flavour.map(([name]) => name);
  expect(names).toEqual(
    expect.arrayContaining([".rigging.words.briefs.*.*", ".sale.records.genres.*.titles.*"]),
  );
  expect(names).not.toContain(".rigging.ladder.*.ratedGustMs");
  expect(departuresFrom(sim, edited, corpus.weeks.slice(0, 30))).toEqual([]);
});
