import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { maxBy, range, sum, sumBy } from "../../shared/core/lists.ts";
import { planCareerWeek } from "../../shared/game/career/plan.ts";
import { moves } from "../../shared/game/play.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import { loadoutFor } from "../../shared/workshop/loadout.ts";
import { after, career, hurry } from "../support/games.ts";

// Each item is tried on the same nights with and without it, through real actions, and a figure that its card
// promises to move is summed over them.

const { items, prices } = content.workshop;
const retainerId = content.rigging.retainers[0].id;
const plans = [1, 3, 5, 5].map((grade, index) =>
  planCareerWeek(content, career({}, `items ${index}`), { retainerId, grade }),
);
const standard = content.rigging.rules.fittings;
const strongest = maxBy(standard, ({ holdsKn }) => holdsKn).id;

function weekWith(plan, levels) {
  const loadout = loadoutFor(content, levels, Object.keys(levels));
  return startWeek(content, plan, { mode: "career", loadout });
}

const fitted = (fitting) => (rig) => ({
  ...rig,
  corners: rig.corners.map((corner) => ({ ...corner, fitting })),
});

/** Every night with hail, at each tension: a plain rig is adapted, pulled, locked in and ridden out. */
function nightsWith(levels, adapt = (rig) => rig) {
  return plans.flatMap((plan) =>
    range(4).flatMap((index) => {
      const night = after(
        { ...weekWith(plan, levels), day: index + 1, wallet: 999 },
        { type: "skip-daytime" },
      );
      const { sheet, outlook } = viewWeek(content, night).night;
      return sheet.gear.tensions.map(({ id: tension }) => {
        const rig = adapt(fitted(strongest)({ ...moves(content, night)[0].rig, tension }), sheet);
        const pulled = after(night, { type: "pull", rig });
        const ended = after(
          pulled,
          { type: "lock-in", rig },
          { type: "lull", move: { kind: "ride" }, overtime: false },
        );
        const { result, timeline } = viewWeek(content, ended).night;
        return { outlook, pull: pulled.night.pulls[0], result, timeline };
      });
    }),
  );
}

const letGo = ({ timeline }, part) =>
  timeline.events.filter((event) => event.kind === "let-go" && event.part === part).length;

const FIGURES = {
  load: ({ pull }) => sumBy(pull.corners, ({ loadKn }) => loadKn.high),
  wear: ({ pull }) => sumBy(pull.corners, ({ wear }) => wear),
  flog: ({ pull }) => pull.flog,
  pond: ({ pull }) => pull.pondKg,
  doubt: ({ outlook }) => outlook.peakMs.high - outlook.peakMs.low,
  cover: ({ result }) => result.cover,
  harm: ({ result }) => 100 - result.health,
  fee: ({ result }) => result.invoice.fee,
  collateral: ({ result }) => result.invoice.collateral,
  blown: (night) => letGo(night, "fitting"),
  cornerStepsLost: ({ timeline }) =>
    sumBy(timeline.frames, ({ holding }) => holding.filter((held) => !held).length),
  flightSteps: ({ timeline }) => timeline.frames.filter(({ drones }) => drones.length > 0).length,
};

const total = (nights, figure) => sum(nights.map(FIGURES[figure]));
const plain = nightsWith({});
const ofKind = (...kinds) => items.filter(({ effect }) => kinds.includes(effect.kind));

/** Each value is less than the one before. */
function expectFalling(values) {
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  expect(new Set(values).size).toBe(values.length);
}

const SKILLS = {
  float: (levels) => -weekWith(plans[0], levels).wallet,
  bag: (levels) => -viewWeek(content, weekWith(plans[0], levels)).bag.slots,
  fee: (levels) => -total(nightsWith(levels), "fee"),
  forecast: (levels) => total(nightsWith(levels), "doubt"),
  wear: (levels) => total(nightsWith(levels), "wear"),
  regrowth: (levels) => total(nightsWith(levels), "harm"),
};

test.each(ofKind(...Object.keys(SKILLS)))("each level of $name does more than the last", ({ id, effect }) => {
  expectFalling(
    range(prices[id].levels + 1).map((level) => SKILLS[effect.kind](level ? { [id]: level } : {})),
  );
});

test.each(ofKind("cloth"))(
  "$name moves the figure that its card changes most",
  ({ id, effect: { cloth } }) => {
    const figures = { windFactor: "load", flogFactor: "flog", pondFactor: "pond", leakFactor: "harm" };
    const gains = Object.entries(figures).map(([factor, figure]) => ({
      figure,
      gain: 1 - cloth[factor],
      sign: -1,
    }));
    const { figure, sign } = maxBy(
      [...gains, { figure: "cover", gain: cloth.reachFactor - 1, sign: 1 }],
      ({ gain }) => gain,
    );
    const dressed = nightsWith({ [id]: 1 }, (rig) => ({ ...rig, cloth: id }));
    expect(Math.sign(total(dressed, figure) - total(plain, figure))).toBe(sign);
  },
);

test.each(ofKind("fitting"))(
  "$name costs its price, and outdoes the next cheapest standard fitting",
  ({ id, effect: { fitting } }) => {
    const rival = standard.findLast(({ price, holdsKn }) =>
      fitting.breakaway ? holdsKn <= fitting.holdsKn : price <= fitting.price,
    );
    const figure = fitting.breakaway ? "collateral" : "blown";
    const nights = nightsWith({ [id]: 1 }, fitted(id));
    expect(nights[0].result.invoice.spent).toBe(4 * fitting.price);
    expectFalling([total(nightsWith({}, fitted(rival.id)), figure), total(nights, figure)]);
  },
);

describe("props", () => {
  const owning = (effect) => ({ [items.find((item) => item.effect.prop?.effect === effect).id]: 1 });

  test.each([
    ["bed-cover", "harm"],
    ["windbreak", "load"],
  ])("a %s in the van lowers the %s", (effect, figure) => {
    expectFalling([total(plain, figure), total(nightsWith(owning(effect)), figure)]);
  });

  test("a guy wire keeps anchors from tearing out", () => {
    const weakest = (rig, { yard }) =>
      maxBy(
        yard.anchors.filter(({ id }) => rig.corners.some(({ anchor }) => anchor === id)),
        ({ ratingKn }) => -ratingKn.low,
      );
    const guyed = nightsWith(owning("guy-wire"), (rig, sheet) => ({ ...rig, guyed: weakest(rig, sheet).id }));
    expectFalling([total(plain, "cornerStepsLost"), total(guyed, "cornerStepsLost")]);
  });

  test("turnbuckles ease one corner of a tight sail", () => {
    const tight = (rig) => ({ ...rig, tension: "tight" });
    const eased = (rig) => ({
      ...tight(rig),
      corners: rig.corners.with(0, { ...rig.corners[0], tension: "slack" }),
    });
    expectFalling([
      total(nightsWith({}, tight), "load"),
      total(nightsWith(owning("turnbuckles"), eased), "load"),
    ]);
  });

  test("a portable post is one more anchor to rig from", () => {
    const anchors = (levels) =>
      viewWeek(content, after(weekWith(plans[0], levels), { type: "skip-daytime" })).night.sheet.yard.anchors;
    const added = anchors(owning("portable-post")).slice(anchors({}).length);
    expect(added).toMatchObject([{ kind: "portable", doubt: null }]);
  });
});

describe("drones", () => {
  const PURPOSE = {
    decoy: "cornerStepsLost",
    bomber: "harm",
    interceptor: "harm",
    disruptor: "cornerStepsLost",
    logistics: "cornerStepsLost",
  };
  // A logistics drone has work only when a fitting blows, so it is tried over the weakest.
  const base = (drone) => fitted(drone === "logistics" ? standard[0].id : strongest);
  const flown = (drone, levels = {}) =>
    nightsWith({ "drone-slots": 1, [drone]: 1, ...levels }, (rig) => ({
      ...base(drone)(rig),
      drones: [drone],
    }));

  test.each(ofKind("drone"))("a $name does its job when launched", ({ id }) => {
    expectFalling([total(nightsWith({}, base(id)), PURPOSE[id]), total(flown(id), PURPOSE[id])]);
  });

  test.each(ofKind("drone-stat"))(
    "$name makes a drone do more",
    ({ id, effect: { drone = "decoy", stat } }) => {
      const measure = (nights) =>
        stat === "power" ? total(nights, PURPOSE[drone]) : -total(nights, "flightSteps");
      expectFalling([measure(flown(drone)), measure(flown(drone, { [id]: prices[id].levels }))]);
    },
  );

  /** How many flights a week gets from launching everything that can fly. */
  function flights(levels) {
    let week = weekWith(plans[0], { decoy: 1, bomber: 1, ...levels });
    let count = 0;
    for (const day of range(5)) {
      week = hurry(week, (state) => state.day === day && state.night);
      const { drones, droneSlots } = viewWeek(content, week).night.sheet.gear;
      const ready = drones.filter(({ rechargingNights }) => rechargingNights === 0).slice(0, droneSlots);
      const { rig } = moves(content, week)[0];
      week = after(
        { ...week, wallet: 999 },
        { type: "lock-in", rig: { ...rig, drones: ready.map(({ id }) => id) } },
      );
      count += ready.length;
    }
    return count;
  }

  test("slots and faster charging each give more flights", () => {
    const charged = { "drone-recharge": prices["drone-recharge"].levels };
    expectFalling([
      flights({ "drone-slots": 2, ...charged }),
      flights({ "drone-slots": 1, ...charged }),
      flights({ "drone-slots": 1 }),
      flights({}),
    ]);
  });
});
