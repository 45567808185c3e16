import { expect, test } from "vitest";
import { BUDGETS, filesAtWorst, gzippedKb } from "../../scripts/size.js";

test.each(BUDGETS)("the $name needs at most $limitKb kB of gzipped JS and CSS", (budget) => {
  expect(gzippedKb(filesAtWorst(budget))).toBeLessThanOrEqual(budget.limitKb);
});
