import { expect, test } from "vitest";
import { billFor, freePlanHolds } from "../../cli/bench/bill.ts";

const USAGE = {
  workerRequests: 50,
  objectRequests: 60,
  dayRequests: 3,
  objectRows: 90,
  databaseRows: 10,
  objectBytes: 10_000,
  newPlayerBytes: 50_000,
  databaseBytes: 2000,
};

test("a few players cost the plan's five dollars, as they stay within what it includes", () => {
  expect(billFor(USAGE, 100).dollars).toBe(5);
});

test("each line charges only for what is past its allowance", () => {
  // A month is 3 million dailies. A year of them is 370 GB in objects, and 90 days of logs is 18 GB.
  expect(billFor(USAGE, 100_000)).toEqual({
    players: 100_000,
    dollars: 396.85,
    lines: { "Worker requests": 42, "Object requests": 26.85, "Rows written": 250, Storage: 73 },
    firstLimit: { name: "D1's 10 GB", share: 1.8 },
  });
});

test("with small enough logs, the Day is the first limit", () => {
  const { firstLimit } = billFor({ ...USAGE, databaseBytes: 1 }, 1_200_000);
  expect(firstLimit).toEqual({ name: "the Day's 1,000 requests a second", share: 0.2 });
});

test("the free plan holds as many dailies as its tightest allowance does", () => {
  expect(freePlanHolds({ ...USAGE, objectRows: 73 })).toEqual({
    dailies: 1369,
    limit: "rows written in objects",
  });
  expect(freePlanHolds({ ...USAGE, objectRows: 20 })).toEqual({ dailies: 1666, limit: "object requests" });
});
