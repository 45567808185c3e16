import { cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, describe, expect, test } from "vitest";
import { FleetScreen } from "../../../web/career/fleet/fleet-screen.tsx";
import { ShipDialog } from "../../../web/career/fleet/ship-dialog.tsx";
import { SolarMap } from "../../../web/career/fleet/solar-map.tsx";
import { morning, mornings, Yard } from "../../fleet/yard.ts";

afterEach(() => {
  cleanup();
  history.replaceState(null, "");
});

/** Shows the screen over the real rules, and gives the list of actions that it sends. */
function show(yard) {
  const sent = [];
  function Harness() {
    const [view, setView] = useState(yard.view);
    const send = async (action) => {
      sent.push(action);
      const events = yard.act(action);
      setView(yard.view);
      return events;
    };
    return <FleetScreen view={view} send={send} onward={<a href="/career">Back to work</a>} />;
  }
  render(<Harness />);
  return sent;
}

const tap = (role, name) => fireEvent.click(screen.getByRole(role, { name }));
const card = (name) => screen.getByRole("heading", { name }).closest("li");

describe("the market", () => {
  test("gives each model a drawing, a role and its own reach line", () => {
    show(new Yard({ hour: morning(5) }));
    tap("tab", "Market");
    expect(card("Clipper").textContent).toContain("Express to Mars");
    expect(card("Clipper").textContent).toContain(
      "From Earth today: the Moon and Mars. By way of Mars it can get as far as Ceres.",
    );
    expect(card("Lighter").textContent).toContain("From Earth today: the Moon. That is as far as it goes.");
    const drawings = [...document.querySelectorAll(".fleet-drawing")].map((svg) => svg.innerHTML);
    expect(new Set(drawings).size).toBe(5);
  });

  test("delivers to the HQ chosen", async () => {
    const yard = new Yard();
    yard.act({ type: "open-hq", portId: "moon" });
    show(yard);
    tap("tab", "Market");
    tap("button", "Look over the Lighter");
    tap("radio", "Moon");
    tap("button", /Buy it/);
    await screen.findByText("Lighter · Moon");
  });

  test("says how far short savings are, and sends nothing", () => {
    const sent = show(new Yard({ savings: 1000 }));
    tap("tab", "Market");
    tap("button", "Look over the Lighter");
    tap("button", /Buy it/);
    expect(screen.getByRole("dialog").textContent).toContain("$100 short");
    expect(sent).toEqual([]);
  });
});

test("an unknown port lists the models that could get there from each origin; a known one has a board", () => {
  show(new Yard({ hour: morning(2) }).given("courier", "moon", 2));
  tap("tab", "Ports");
  expect(
    within(card("Mars"))
      .getAllByRole("listitem")
      .map((line) => line.textContent),
  ).toEqual(["From Earth: Freighter and Bulk Hauler.", "From the Moon: Clipper, Freighter and Bulk Hauler."]);
  expect(card("Mars").textContent).not.toContain("on the board");
  expect(card("The Moon").textContent).toContain("on the board");
});

describe("a ship's sheet", () => {
  test("disables a trip that would strand it, naming the port, and flies one that would not", async () => {
    const yard = mornings(24)
      .map((hour) => new Yard({ hour }).given("clipper", "moon", 3))
      .find(({ ship }) => ship.deadheads.some(({ blocked }) => blocked?.code === "would-strand"));
    const sent = show(yard);
    tap("button", /Loads and refits for Second Thoughts/);
    tap("tab", "Fly empty");
    const toMars = screen.getByRole("button", { name: /^Mars/ });
    expect(toMars.getAttribute("aria-disabled")).toBe("true");
    expect(toMars.textContent).toContain("It could not leave Mars");
    fireEvent.click(toMars);
    expect(sent).toEqual([]);

    tap("button", /^Earth/);
    await screen.findByText("Clipper · in flight");
  });

  test("shows profit, arrival and profit a day", () => {
    const yard = new Yard().given("freighter", "mars");
    const [best] = yard.ship.contracts;
    show(yard);
    tap("button", /Loads and refits for Second Thoughts/);
    const [line] = within(screen.getByRole("dialog")).getAllByRole("listitem");
    expect(line.textContent).toContain(`+$${best.profit}+$${Math.round(best.profitPerDay)} a day`);
    expect(line.textContent).toMatch(/lands \d+ \w+ 2033/);
  });

  test("with a crate wanted, offers only trips that can carry it", async () => {
    const yard = new Yard().given("freighter", "mars");
    show(yard);
    tap("button", /Loads and refits for Second Thoughts/);
    tap("tab", "Fly empty");
    const lines = () => within(screen.getByRole("dialog")).getAllByRole("listitem");
    expect(lines()).toHaveLength(4);
    tap("checkbox", /sealed crate/);
    expect(lines()).toHaveLength(1);
    tap("button", /^Earth/);
    await screen.findByText(/A sealed crate is coming home/);
  });

  test("asks before selling", async () => {
    const sent = show(new Yard().given("lighter", "earth"));
    tap("button", /Loads and refits for Second Thoughts/);
    tap("tab", "Refit or sell");
    tap("button", "Sell · $660");
    expect(sent).toEqual([]);
    tap("button", "Yes, sell it");
    await waitFor(() => expect(screen.queryByText("Second Thoughts")).toBeNull());
  });
});

test("a lingering ship shows the date that its window reopens", () => {
  show(new Yard({ hour: morning(18) }).given("clipper", "mars", 3));
  expect(card("Second Thoughts").textContent).toMatch(/No port in range until \d+ Mar 2035/);
});

test("one tap sends the whole fleet, and then offers the way back to work", async () => {
  show(new Yard().given("lighter", "earth"));
  expect(screen.queryByText("Back to work")).toBeNull();
  tap("button", /Send 2 ships/);
  await screen.findByText("Back to work");
  expect(screen.getAllByText(/in flight/)).toHaveLength(2);
});

test("sliding the map's date opens a window", () => {
  show(new Yard().given("clipper", "earth"));
  const mars = () =>
    within(screen.getByRole("list", { name: "Windows" })).getByText("Mars").parentElement.textContent;
  const picture = () => screen.getByRole("img").getAttribute("aria-label");
  expect([mars(), picture()]).toEqual([
    expect.stringContaining("Opens 8 Mar 2033"),
    expect.stringContaining("has the Moon in range"),
  ]);
  fireEvent.input(screen.getByRole("slider"), { target: { value: 90 * 24 } });
  expect([mars(), picture()]).toEqual([
    expect.stringContaining("Shuts"),
    expect.stringContaining("has the Moon and Mars in range"),
  ]);
});

test("the map shows a port open exactly when the ship may be sent there", () => {
  for (const [month, code, words] of [
    [12, "would-strand", /No way back/],
    [5, undefined, /Shuts/],
  ]) {
    const yard = new Yard({ hour: morning(month) }).given("clipper", "moon", 3);
    expect(yard.ship.deadheads.find(({ to }) => to === "mars").blocked?.code).toBe(code);
    render(<SolarMap view={yard.view} ship={yard.ship} />);
    expect(
      within(screen.getByRole("list", { name: "Windows" }))
        .getByText("Mars")
        .closest("li").textContent,
    ).toMatch(words);
    expect(screen.getByRole("img").getAttribute("aria-label").includes("Mars")).toBe(code === undefined);
    cleanup();
  }
});

test("ticking the sealed crate puts its price in each quote", () => {
  const yard = new Yard().given("lighter", "moon", 2);
  const { profit } = yard.ship.deadheads[0];
  const { cratePrice } = yard.view.ports.find(({ id }) => id === "moon");
  render(<ShipDialog view={yard.view} ship={yard.ship} />);
  tap("tab", "Fly empty");
  const quote = () => screen.getByRole("button", { name: /^Earth/ }).textContent;
  expect(quote()).toContain(`−$${-profit}`);
  tap("checkbox", /sealed crate/);
  expect(quote()).toContain(`crate $${cratePrice}−$${cratePrice - profit}`);
});
