import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import released from "../fixtures/released-ids.json" with { type: "json" };

const { seasons } = content.career;

// A career names these by id for as long as it lasts, so content may gain ids but never lose one.
const LISTS = {
  items: content.workshop.items,
  towns: content.sale.towns,
  ports: content.fleet.ports,
  ships: content.fleet.models,
  storms: content.rigging.deck.storms.filter(({ tier }) => tier === seasons.namedTier),
  goals: seasons.goals,
  regulars: seasons.regulars,
  perks: [...seasons.prizes, ...seasons.regulars.map(({ keepsake }) => keepsake)],
  trades: seasons.trades,
};

test.each(Object.keys(LISTS))(
  "every released id among the %s is still there, and no new one is unlisted",
  (name) => {
    expect(LISTS[name].map(({ id }) => id).toSorted()).toEqual(released[name].toSorted());
  },
);
