import { expect, test } from "vitest";
import { circleFaults } from "../../scripts/rules/circles.js";
import { determinismFaults } from "../../scripts/rules/determinism.js";
import { importFaults } from "../../scripts/rules/imports.js";
import { readSource } from "../../scripts/rules/source.js";

const neighbours = [
  readSource("shared/rigging/schema/rig.ts", 'import { z } from "zod";'),
  readSource("shared/rigging/index.ts", 'export { Rig } from "./schema/rig.ts";'),
  readSource("shared/rigging/preview/sail.ts", 'import type { Rig } from "../schema/rig.ts";'),
];

test.each([
  ["shared/sale/a.ts", 'import { x } from "../core/lists.ts"', 0],
  ["shared/sale/a.ts", 'import type { X } from "../rigging/index.ts"', 1],
  ["shared/sale/a.ts", 'import { x } from "../../content/index.ts"', 1],
  ["shared/game/a.ts", 'import { x } from "node:fs"', 1],
  ["cli/a.ts", 'await import("../worker/index.ts")', 1],
  ["web/a.ts", 'await import("../dev/main.tsx")', 1],
  ["web/a.ts", 'import { x } from "../shared/rigging/preview/sail.ts"', 0],
  ["web/a.ts", 'import type { X } from "../shared/rigging/index.ts"', 0],
  ["web/a.ts", 'import { x } from "../shared/rigging/index.ts"', 1],
  ["web/a.ts", 'import type { Api } from "../worker/app.ts"', 0],
  ["web/a.ts", 'import { type Api } from "../worker/app.ts"', 1],
  ["web/a.ts", 'import type { Api, app } from "../worker/app.ts"', 1],
  ["web/a.ts", 'import type * as worker from "../worker/app.ts"', 1],
  ["web/a.ts", 'import type { Env } from "../worker/env.ts"', 1],
  ["cli/a.ts", 'import type { Api } from "../worker/app.ts"', 1],
])("%s with `%s` breaks %i import rules", (path, text, faults) => {
  expect(importFaults([...neighbours, readSource(path, text)])).toHaveLength(faults);
});

test.each([
  "Math.sin(1)",
  "Math.random()",
  "2 ** 3",
  "Date.now()",
  "a.localeCompare(b)",
  "const { pow } = Math",
])("`%s` is refused in shared/ and allowed elsewhere", (text) => {
  expect(determinismFaults([readSource("shared/core/a.ts", text)])).toHaveLength(1);
  expect(determinismFaults([readSource("web/a.ts", text)])).toEqual([]);
});

test("exact maths, and a banned name in a comment, are allowed", () => {
  expect(determinismFaults([readSource("shared/core/a.ts", "Math.sqrt(2); /** no Date */")])).toEqual([]);
});

test("a circle of types is refused, as is one between the browser's folders, and a chain is not", () => {
  const faultsWith = (path, target) =>
    circleFaults([
      readSource("web/rig/a.ts", 'import type { B } from "../storm/b.ts"'),
      readSource(path, `import type { A } from "${target}"`),
    ]);
  expect(faultsWith("web/storm/b.ts", "../rig/a.ts")[0]).toContain(
    "web/rig/a.ts → web/storm/b.ts → web/rig/a.ts",
  );
  expect(faultsWith("web/storm/c.ts", "../rig/d.ts")).toEqual([
    expect.stringContaining("web/rig/ → web/storm/"),
  ]);
  expect(faultsWith("web/storm/b.ts", "../ui/d.ts")).toEqual([]);
});
