import { cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, describe, expect, test, vi } from "vitest";
import { content } from "../../../content/index.ts";
import { byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { view } from "../../../shared/game/play.ts";
import { openSealedCrate } from "../../../shared/sale/sealed.ts";
import { Card } from "../../../web/career/books/card.tsx";
import { Depot } from "../../../web/career/depot/depot.tsx";
import { SendAll } from "../../../web/career/fleet/send-off.tsx";
import { Morning } from "../../../web/career/morning/morning.tsx";
import { Overnight } from "../../../web/career/morning/news.tsx";
import { SleepIn } from "../../../web/career/morning/sleeping-in.tsx";
import { marksFor } from "../../../web/career/workshop/drawing.tsx";
import { TABS, WorkshopScreen } from "../../../web/career/workshop/workshop-screen.tsx";
import { after, career, hurry } from "../../support/games.ts";

afterEach(cleanup);
// These screens work with whatever the server does not answer.
vi.stubGlobal("fetch", () => new Promise(() => undefined));

/** Draws a screen over the real rules, and gives the list of actions that it sends. */
function show(start, draw) {
  const sent = [];
  function Harness() {
    const [state, setState] = useState(start);
    const [tab, setTab] = useState("rigger");
    const send = async (action) => {
      sent.push(action);
      if (action.type === "buy-level") setState(after(state, action));
      return [];
    };
    return draw({ view: view(content, state), send, tab, setTab });
  }
  render(<Harness />);
  return sent;
}

const depot = ({ view, send }) => view.depot && <Depot view={view} depot={view.depot} send={send} />;
const morning = ({ view, send }) => (
  <Morning view={view} week={view.week} morning={view.week.morning} send={send} />
);
const workshop = ({ view, send, tab, setTab }) => (
  <WorkshopScreen view={view.workshop} van={view.van} send={send} tab={tab} onTab={setTab} />
);

const tap = (role, name) => fireEvent.click(screen.getByRole(role, { name }));
const nameOf = (id) => byId(content.workshop.items, id).name;
const card = (id) => screen.getByRole("article", { name: nameOf(id) });

describe("the depot", () => {
  const kit = ["windbreak", "guy-wire", "valance", "weak-link"];
  const levels = Object.fromEntries(kit.map((id) => [id, 1]));
  const summary = { wallet: 300, grade: { id: "scraped", name: "Scraped", remark: "" } };
  const lastWeek = { week: 1, grade: 2, summary, wonNights: [true], gradeOpened: false };

  test("one tap repeats last week's grade and van", () => {
    const sent = show(career({ weekNumber: 2, topGrade: 3, lastWeek, levels, van: ["valance"] }), depot);
    tap("button", /^Start week 2/);
    expect(sent).toMatchObject([{ type: "start-week", grade: 2, van: ["valance"] }]);
    expect(screen.queryByText(/New licence/)).toBeNull();
  });

  test("a grade just opened is announced and chosen, and the one beyond it is shut", () => {
    const sent = show(
      career({ weekNumber: 2, topGrade: 3, lastWeek: { ...lastWeek, gradeOpened: true } }),
      depot,
    );
    screen.getByText(`New licence: ${content.rigging.grades[2].name}`);
    expect(screen.getAllByRole("radio", { name: /grade/ }).map(({ disabled }) => disabled)).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
    tap("button", /^Start week/);
    expect(sent[0].grade).toBe(3);
  });

  test("a fourth piece of Kit takes the place of the first, and the choice outlasts the screen", () => {
    const state = career({ weekNumber: 3, levels, van: kit.slice(0, 3) });
    show(state, depot);
    tap("checkbox", nameOf("weak-link"));
    cleanup();
    const sent = show(state, depot);
    tap("button", /^Start week/);
    expect(sent[0].van).toEqual(kit.slice(1));
  });

  test.each([
    ["goes in", 4, ["windbreak", "guy-wire"], ["windbreak"], ["guy-wire", "weak-link"]],
    [
      "takes a place that the player freed",
      5,
      kit.slice(0, 3),
      ["valance"],
      ["windbreak", "guy-wire", "weak-link"],
    ],
    ["waits if the player has filled it", 6, ["windbreak", "guy-wire"], ["valance"], kit.slice(0, 3)],
  ])("Kit bought after the van was packed %s", (_, weekNumber, van, tapped, packed) => {
    const state = career({
      weekNumber,
      savings: 9999,
      levels: { windbreak: 1, "guy-wire": 1, valance: 1 },
      van,
    });
    show(state, depot);
    for (const id of tapped) tap("checkbox", nameOf(id));
    cleanup();
    const sent = show(after(state, { type: "buy-level", itemId: "weak-link" }), depot);
    tap("button", /^Start week/);
    expect(sent[0].van).toEqual(packed);
  });

  test("a named storm is warned of three weeks ahead, and no sooner", () => {
    show(career({ weekNumber: 6 }), depot);
    expect(screen.queryByText(/Friday of week 10/)).toBeNull();
    show(career({ weekNumber: 7 }), depot);
    screen.getByText(/Friday of week 10/);
  });

  test("the tip is bought from the depot, and gives way to the next", async () => {
    const state = career({ weekNumber: 2, lastWeek, savings: 50_000 });
    const sent = show(state, depot);
    tap("button", /^Buy/);
    await waitFor(() => expect(screen.queryByRole("article", { name: nameOf(sent[0].itemId) })).toBeNull());
    expect(sent).toEqual([{ type: "buy-level", itemId: view(content, state).workshop.tip }]);
  });
});

describe("the morning", () => {
  test("the orange button digs on Red Ticket Day, and skips any other", () => {
    const monday = hurry(career(), ({ week }) => week);
    const { saleDay } = monday.week.plan.market;
    const pressed = [saleDay, (saleDay + 1) % 7].map((day) => {
      cleanup();
      const sent = show({ ...monday, week: { ...monday.week, day } }, morning);
      fireEvent.click(document.querySelector(".primary"));
      return sent[0].type;
    });
    expect(pressed).toEqual(["go-digging", "skip-daytime"]);
  });

  test("sleeping in skips a quiet morning, and never the sale or Saturday", () => {
    const monday = hurry(career(), ({ week }) => week);
    const { saleDay } = monday.week.plan.market;
    const sleptThrough = () =>
      [0, 1, 2, 3, 4, 5, 6].filter((day) => {
        cleanup();
        return show({ ...monday, week: { ...monday.week, day } }, morning).length > 0;
      });
    const toggle = () => {
      cleanup();
      render(<SleepIn />);
      tap("checkbox", /Sleep in/);
    };
    expect(sleptThrough()).toEqual([]);
    toggle();
    const slept = sleptThrough();
    toggle();
    expect(slept).toEqual([0, 1, 2, 3, 4, 6].filter((day) => day !== saleDay));
  });

  test("routine landings share a line, and a discovery keeps its own", () => {
    const landing = { portId: "moon", hour: 1, pay: 10, fittingsWorth: 0, crate: false, discovery: false };
    const routine = ["A", "B", "C"].map((shipName) => ({ ...landing, shipName }));
    const landings = [...routine, { ...landing, shipName: "Scout", portId: "mars", discovery: true }];
    render(<Overnight view={{ overnight: { auction: [], unsealed: [], landings } }} title="Overnight" />);
    expect(screen.getByText("3 ships landed").parentElement.textContent).toContain("+$30");
    expect(screen.getByText("Scout reached Mars").textContent).toContain("a new port");
  });
});

describe("the workshop", () => {
  test("every item is on exactly one tab", () => {
    show(career(), workshop);
    const shown = TABS.flatMap(({ label }) => {
      tap("tab", label);
      return screen.getAllByRole("article").map((article) => article.getAttribute("aria-label"));
    });
    expect(shown.toSorted()).toEqual(content.workshop.items.map(({ name }) => name).toSorted());
  });

  test("no two items share a drawing, and an item that has none still gets one", () => {
    const { cards } = view(content, career()).workshop;
    expect(new Set(cards.map((item) => JSON.stringify(marksFor(item)))).size).toBe(cards.length);
    expect(marksFor({ ...cards[0], id: "new-thing" }).length).toBeGreaterThan(0);
  });

  test("a card shows what the next level changes, and moves on once it is bought", async () => {
    const { adds } = byId(content.workshop.items, "float").effect;
    show(career({ savings: 50_000 }), workshop);
    expect(card("float").textContent).toContain(`$0 becomes ${dollars(adds)}`);
    tap("button", new RegExp(`^Buy ${nameOf("float")}`));
    await within(card("float")).findByRole("img", { name: /^Level 1 of/ });
    expect(card("float").textContent).toContain(`${dollars(adds)} becomes ${dollars(2 * adds)}`);
  });

  test("a card says why it cannot be bought or would do nothing, and sends nothing", () => {
    const sent = show(career(), workshop);
    expect(card("float").textContent).toContain(`${dollars(content.workshop.prices.float.base)} short`);
    tap("button", new RegExp(`^Buy ${nameOf("float")}`));
    tap("tab", "Drones");
    expect(card("bomber-power").textContent).toContain("nothing until you own the Bomber");
    tap("tab", "Imports");
    expect(card("dust-canvas").textContent).toContain("landed at Mars");
    expect(sent).toEqual([]);
  });
});

test("the career card is shared with its title, figures and link", async () => {
  const totals = { nightsWon: 112, cleanWeeks: 1, bestWeek: 1240, records: 80, gems: 9, worth: 3100 };
  const owned = { topGrade: 3, savings: 0, workshopLevels: 40, ships: 4, portsKnown: 3 };
  const issued = { ...totals, ...owned, week: 30, title: "Worth a Call" };
  show(career({ weekNumber: 31, card: issued }), (props) => <Card {...props} />);
  tap("button", "Share");
  await waitFor(async () =>
    expect((await navigator.clipboard.readText()).split("\n")).toEqual([
      "Second Wind, 30 weeks on the coast: Worth a Call",
      `⛈️ 112 nights won, 1 clean week, ${content.rigging.grades[2].name} licence`,
      "💿 80 records, 9 gems, digging score $3,100",
      "🚀 4 ships, 3 ports",
      "💰 Best week $1,240",
      `${location.origin}/career`,
    ]),
  );
});

test("the send button says when pay will not be cash, and only then", () => {
  const label = (pick) => {
    const board = [
      { id: "special", inKind: { what: "fittings", worth: 30 } },
      { id: "standard", inKind: null },
    ];
    const fleet = {
      ships: [{ portId: "earth", pick }],
      ports: [{ id: "earth", board }],
      routine: { ships: 1, profit: 27 },
    };
    return render(<SendAll view={fleet} send={null} />).container.textContent;
  };
  expect(label("special")).toBe("Send 1 ship · +$27 counting $30 in fittings, not cash");
  expect(label("standard")).toBe("Send 1 ship · +$27");
});

describe("news from the ships", () => {
  const overnight = (fields) => career({ overnight: { auction: [], landings: [], unsealed: [], ...fields } });
  const news = ({ view }) => <Overnight view={view} title="Overnight" />;

  test("a first contact is a postcard, shown until it is put away", async () => {
    const landing = { shipName: "Beryl", portId: "mars", hour: 9, pay: 9, fittingsWorth: 0, crate: false };
    show(overnight({ landings: [{ ...landing, discovery: true }] }), news);
    expect(screen.getByRole("dialog").textContent).toMatch(/Greetings from Mars.*All aboard Beryl/);
    tap("button", "Put it on the fridge");
    await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  });

  test("a sealed crate shows nothing until it is dug, and then a record and its track at a time", async () => {
    const unsealed = openSealedCrate(content, "crate", "ceres");
    show(overnight({ unsealed }), news);
    expect(screen.queryByText(/worth \$/i)).toBeNull();
    tap("button", "Break the seal");
    for (const { record } of unsealed) {
      expect(screen.getByRole("dialog").textContent).toContain(record.title);
      expect(screen.getByRole("dialog").textContent).toMatch(/Belt and Braces|Spin Gravity/);
      tap("button", /Flip|Shelve them/);
    }
    await waitFor(() => expect(screen.getAllByText(/worth \$/)).toHaveLength(unsealed.length));
  });

  test("a ship's question can be answered either way", () => {
    const start = hurry(
      career(),
      (state) => state.week?.phase === "morning" && view(content, state).fleet.question,
    );
    const { shipId, offer } = view(content, start).fleet.question;
    const sent = show(start, morning);
    tap("button", "Take the job");
    tap("button", "The usual");
    const contractId = offer.contract.id;
    expect(sent).toEqual([
      { type: "dispatch", shipId, contractId },
      { type: "decline-load", contractId },
    ]);
  });
});
