import { expect, test } from "vitest";
import { BUDGETS, filesOf, gzippedKb } from "../../scripts/size.js";

test.each(BUDGETS)("the $name needs at most $limitKb kB of gzipped JS and CSS", ({ entries, limitKb }) => {
  expect(gzippedKb(filesOf(entries))).toBeLessThanOrEqual(limitKb);
});
