import { expect, test } from "vitest";
import { chartFor } from "../../web/dashboard/chart-config.ts";
import { GROUPS, stepsFigure } from "../../web/dashboard/newcomer-figures.ts";

test("a chart by device or by link names its group, even when there is only one", () => {
  const rows = [{ link: "dare", device: "phone", step: "opened", players: 2, share: 1, n: 2 }];
  const keyOf = (group) => {
    const { data, options } = chartFor(stepsFigure(rows, group), { getPropertyValue: () => "#000" });
    return options.plugins.legend.display ? data.datasets.map(({ label }) => label) : null;
  };
  expect(keyOf(GROUPS.device)).toEqual(["Phone (2)"]);
  expect(keyOf(GROUPS.link)).toEqual(["Dare (2)"]);
  expect(keyOf(GROUPS.all)).toBeNull();
});
