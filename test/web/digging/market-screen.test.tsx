import { cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, describe, expect, test } from "vitest";
import { planMarket } from "../../../shared/sale/plan.ts";
import { spreadOut } from "../../../web/digging/sale/crate.tsx";
import { MarketScreen } from "../../../web/digging/sale/market-screen.tsx";
import { atCrate, bag, content, Dig, HOME, open, START, STREET, streetPlan, walk } from "../../sale/dig.ts";

afterEach(() => {
  cleanup();
  localStorage.clear();
  spreadOut.value = true;
});

const plan = streetPlan();
const gem = plan.stock.find((record) => record.gem);

function show(dig) {
  function OverTheRules() {
    const [view, setView] = useState(dig.view);
    return <MarketScreen view={view} send={async (action) => setView(dig.do(action).view)} />;
  }
  render(<OverTheRules />);
  return dig;
}

const control = (name) => screen.getByRole("button", { name });
const tap = (name) => fireEvent.click(control(name));
const counter = () => document.querySelector(".sale-counter").textContent;

const tiles = () => within(document.querySelector(".sale-spread")).getAllByRole("button");
const nameOf = ({ title, artist }) => `${title}, by ${artist}`;
const tileOf = ({ record }) => screen.getByRole("img", { name: nameOf(record) }).closest("button");

describe("the paper", () => {
  test("prints the roster's markdowns, the clues and a hint for each want", () => {
    const { paper } = show(new Dig(plan)).view;
    const markdowns = paper.sale.roster.map(({ name, percentOff }) => `${name} ${percentOff}% off`);
    for (const line of [...markdowns, paper.clues.text, ...paper.hints.map(({ text }) => text)]) {
      expect(screen.getByRole("article").textContent).toContain(line);
    }
  });

  test("can only be put down in a town with no crates", () => {
    show(new Dig(planMarket(content, "week", { ...STREET, shops: [], rosterSize: 0 }), { day: 0 }));
    tap("Put the paper down");
    expect(screen.getByRole("heading", { level: 1 }).textContent).toBe("The docket");
  });
});

describe("time", () => {
  test("each crate and walk says what it costs, and a late arrival is warned of", () => {
    show(new Dig(plan).do(START, open("a1"), open("a2"), open("a3")));
    expect(screen.getAllByRole("button", { name: /Look again, free/ })).toHaveLength(2);
    expect(screen.getAllByRole("button", { name: /Dig till 1:30 pm/ })).toHaveLength(1);
    tap("Street");
    expect(control(/The Near Shop/).textContent).toMatch(/Walk there by 1:30 pm\.(?! Half)/);
    expect(control(/The Far Shop/).textContent).toContain(
      "Walk there by 3:30 pm. Half its tickets will be gone.",
    );
  });

  test("a door yet to open offers the wait", () => {
    const dig = show(new Dig(plan).do(START, walk("b")));
    tap("Wait till 12:30 pm");
    expect(dig.view.here.door).toBe("open");
  });

  test("with a full bag the way home is one tap from the shop", () => {
    const dig = show(atCrate(plan, "a1").do(...[1, 2, 3, 4, 5, 6, 7, 8].map((slot) => bag(`a1-${slot}`))));
    tap("Home");
    expect(dig.view.phase).toBe("docket");
  });

  test("going home asks first while a door is still open", () => {
    const dig = show(new Dig(plan).do(START));
    tap("Street");
    tap("Call it a day");
    expect(dig.view.phase).toBe("digging");
    tap("Go home");
    expect(dig.view.phase).toBe("docket");
  });
});

describe("the browser's Back", () => {
  const heading = () => screen.getByRole("heading", { level: 1 }).textContent;

  test("steps from shop to street and Forward returns, all in no time", async () => {
    const dig = show(atCrate(plan, "a1"));
    const before = dig.view;
    for (const [by, name] of [
      [-1, before.town],
      [1, before.shops[0].name],
    ]) {
      history.go(by);
      await waitFor(() => expect(heading()).toContain(name));
    }
    expect(dig.view).toEqual(before);
  });

  test("has no steps left once the digging is over", async () => {
    show(atCrate(plan, "a1"));
    expect(history.state.depth).toBe(1);
    for (const name of ["Home", "Go home"]) tap(name);
    await waitFor(() => expect(history.state?.depth).toBeUndefined());
  });
});

describe("a crate", () => {
  test("stacked up, flips by button and by arrow key, and stops at its front", () => {
    show(atCrate(plan, "a1"));
    const names = tiles().map((tile) => within(tile).getByRole("img").getAttribute("aria-label"));
    tap("Stack up");
    fireEvent.keyDown(window, { key: "ArrowLeft" });
    expect(counter()).toContain(names[0]);
    tap("Flip");
    fireEvent.keyDown(window, { key: "ArrowRight" });
    expect(counter()).toContain(names[2]);
    tap("Back");
    expect(counter()).toContain(names[1]);
  });

  test("leaves the arrow keys to a slider that has the focus", () => {
    show(atCrate(plan, "a1"));
    render(<input type="range" />);
    const isLeftAlone = (target) => fireEvent.keyDown(target, { key: "ArrowRight" });
    expect([screen.getByRole("slider"), tiles()[0]].map(isLeftAlone)).toEqual([true, false]);
  });

  test("opens spread out, and any sleeve can be bagged without the rest moving", () => {
    const dig = show(atCrate(plan, "a1"));
    const before = tiles();
    fireEvent.click(tileOf(dig.view.crate.sleeves[11]));
    tap(/^Bag it/);
    expect([before.length, dig.market.bag[0].recordId]).toEqual([16, "a1-12"]);
    expect(tiles().map((tile) => before.indexOf(tile))).toEqual([...before.keys()]);
  });

  test("marks the unknown sleeves that fit the paper's clue, and no others", () => {
    const { crate, paper } = show(atCrate(plan, gem.crateId)).view;
    const { label, fromYear, toYear } = paper.clues;
    const unknown = crate.sleeves.filter(({ value }) => !value);
    const fits = unknown.map(
      ({ record }) => record.label === label || (record.year >= fromYear && record.year <= toYear),
    );
    expect(new Set(fits).size).toBe(2);
    expect(unknown.map((sleeve) => /fits (a|both) clue/.test(tileOf(sleeve).textContent))).toEqual(fits);
  });

  test("shows a guide after a look-up, and calls a gem one only in the bag", () => {
    show(atCrate(plan, gem.crateId));
    fireEvent.click(tileOf(gem));
    expect(counter()).toContain("Guide not looked up");
    tap(/^Look up/);
    expect(counter()).toContain(`Guide $${gem.guide.low}–${gem.guide.high}`);
    expect(screen.queryByText("A gem!")).toBeNull();
    tap(/^Bag it/);
    expect(screen.queryByText("A gem!")).not.toBeNull();
  });

  test("warns before a purchase eats tonight's rig, and says why one is barred", () => {
    const { price } = atCrate(plan, "a1").view.crate.sleeves[0];
    const withLeft = (left) => {
      cleanup();
      const dig = show(atCrate(plan, "a1", { wallet: price + left }));
      fireEvent.click(tileOf(dig.view.crate.sleeves[0]));
      const advice = counter();
      tap(/^Bag it/);
      return [dig.finds.length, /Leaves \$\d+|too little/.exec(advice)?.[0]];
    };
    expect([60, 59, 19].map(withLeft)).toEqual([
      [1, undefined],
      [1, "Leaves $59"],
      [0, "too little"],
    ]);
  });
});

test("the docket shows the saving, the shops never reached and the gem flipped past", () => {
  const { docket } = show(atCrate(plan, gem.crateId).do(bag(`${gem.shopId}-window`), HOME)).view;
  expect(screen.getByText("Saved").nextSibling.textContent).toBe(`$${docket.saved}`);
  expect(screen.getByText(/^Never reached/).textContent).toContain(docket.shopsMissed[0]);
  expect(screen.queryByRole("img", { name: `${gem.record.title}, by ${gem.record.artist}` })).not.toBeNull();
});
