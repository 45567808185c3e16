import fc from "fast-check";
import { expect, test } from "vitest";
import { diffJson } from "../../shared/core/json-diff.ts";
import { packPatch } from "../../shared/core/json-pack.ts";
import { applyPatch } from "../../shared/core/json-patch.ts";
import { unpackPatch } from "../../shared/core/json-unpack.ts";

const sent = (value) => JSON.parse(JSON.stringify(value));
const LONG = "long enough to be worth keeping ".repeat(8);

test.each([
  ["a field", { a: 1, LONG }, { a: 2, LONG }, [{ op: "replace", path: "/a", value: 2 }]],
  ["a new field", { LONG }, { LONG, "a/~": null }, [{ op: "add", path: "/a~1~0", value: null }]],
  ["a field that is now undefined", { a: 1 }, { a: undefined }, [{ op: "remove", path: "/a" }]],
  ["an item put in the middle", [1, 3, 4], [1, 2, 3, 4], [{ op: "add", path: "/1", value: 2 }]],
  ["an item taken from the front", [1, 2, 3], [2, 3], [{ op: "remove", path: "/0" }]],
  [
    "a part with little left",
    { p: [1, 2, 3], LONG },
    { p: [4, 5, 3], LONG },
    [{ op: "replace", path: "/p", value: [4, 5, 3] }],
  ],
  ["a list that becomes an object", [], {}, [{ op: "replace", path: "", value: {} }]],
  ["nothing", { a: [{ b: 1 }], c: undefined }, { a: [{ b: 1 }] }, []],
])("%s is written as RFC 6902 has it", (_, before, after, patch) => {
  expect(diffJson(before, after)).toEqual(patch);
  expect(applyPatch(sent(before), patch)).toStrictEqual(sent(after));
});

test("a patch makes any value into any other, packed or not, and leaves the first as it was", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 0, 1, false, "", LONG),
      fc.array(tie("value"), { maxLength: 7 }),
      fc.dictionary(
        fc.constantFrom("a", "0", "", "~1", "/", "length"),
        fc.option(tie("value"), { nil: undefined }),
      ),
    ),
  }));
  const holds = fc.property(value, value, (before, after) => {
    const held = sent(before);
    const patch = diffJson(before, after);
    expect(applyPatch(held, sent(patch))).toStrictEqual(sent(after));
    expect(unpackPatch(sent(packPatch(patch)))).toStrictEqual(sent(patch));
    expect(held).toStrictEqual(sent(before));
  });
  fc.assert(holds, { seed: 6902, numRuns: 1000 });
});

test("items added to a list are packed as one table, as the manual shows", () => {
  const frames = [
    { windMs: 8.5, loadsKn: [1, 2] },
    { windMs: 9, loadsKn: [1, 2] },
    { windMs: 9, loadsKn: [1, 3] },
    { windMs: 9, loadsKn: [1, 3], cut: true },
  ];
  const patch = frames.map((value, index) => ({ op: "add", path: `/frames/${54 + index}`, value }));
  const fields = {
    windMs: [8.5, 9, [2]],
    loadsKn: { cells: [{ length: 2 }, [3]], items: [1, [3], 2, [1], 3, [1]] },
    cut: [[], [2], true],
  };
  const packed = [{ op: "append", path: "/frames", at: 54, value: { $table: { cells: [{}, [3]], fields } } }];
  expect(sent(packPatch(patch))).toEqual(packed);
  expect(unpackPatch(packed)).toStrictEqual(patch);
});

test("what a patch leaves alone stays the same object", () => {
  const held = { yard: { name: "The Jetty" }, cash: 80 };
  expect(applyPatch(held, [{ op: "replace", path: "/cash", value: 60 }]).yard).toBe(held.yard);
});
