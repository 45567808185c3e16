import { cleanup, configure, fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { LocationProvider } from "preact-iso/router";
import { afterEach, expect, test, vi } from "vitest";
import { CollectionQuery } from "../../../shared/api/belongings.ts";
import { findOf, offerOn } from "../../../shared/sale/offers.ts";
import {
  EVERYTHING,
  FILTERS,
  makeLink,
  makeQuery,
  parseSearch,
  SORTS,
} from "../../../web/digging/collection/search.tsx";
import { Shelf } from "../../../web/digging/collection/shelf.tsx";
import { SALE_DAY, streetPlan } from "../../sale/dig.ts";

configure({ asyncUtilTimeout: 60_000 });

afterEach(() => {
  cleanup();
  history.replaceState(null, "", "/career/records");
  vi.unstubAllGlobals();
});

const draw = (shelf) => render(shelf, { wrapper: LocationProvider });

const plan = streetPlan();
const stamp = { origin: "career", foundOn: "2033-01-05", status: "kept", soldFor: null };
const finds = plan.stock.map((stock) => ({ ...findOf(plan, offerOn(plan, stock, SALE_DAY)), ...stamp }));
const queryIn = (path) => Object.fromEntries(new URL(path, "http://localhost").searchParams);

/** Answers the shelf's requests from a list, and gives the queries that it was asked. */
function serve(records) {
  const asked = [];
  vi.stubGlobal("fetch", async (path) => {
    if (path.endsWith("/session")) return Response.json({ playerId: "p" });
    const query = queryIn(path);
    asked.push(query);
    const from = Number(query.cursor ?? 0);
    const to = from + Number(query.limit);
    return Response.json({
      finds: records.slice(from, to),
      cursor: to < records.length ? `${to}` : null,
      total: records.length,
      totals: { records: records.length, worth: 0, gems: 0, saved: 0 },
      genres: records.length > 0 ? ["Surf"] : [],
    });
  });
  return asked;
}

test("every filter and sort is a query that the API accepts, and survives a link", () => {
  for (const show of Object.keys(FILTERS)) {
    for (const sort of Object.keys(SORTS)) {
      const search = { q: "a&b=#c", sort, show, genre: "Pub rock" };
      const accepted = CollectionQuery.parse(makeQuery(search));
      expect(accepted).toMatchObject({ q: search.q, sort, ...FILTERS[show].query });
      expect(parseSearch(queryIn(makeLink("/collection", search)))).toEqual(search);
    }
  }
  expect(parseSearch({ sort: "constructor", show: "nonsense" })).toEqual(EVERYTHING);
});

test("the shelf pages, and a new filter starts from the first page", async () => {
  const asked = serve(finds.slice(0, 30));
  draw(<Shelf />);
  fireEvent.click(await screen.findByRole("button", { name: "Next" }));
  await waitFor(() => expect(screen.getAllByRole("listitem")).toHaveLength(6));
  fireEvent.change(screen.getByLabelText("Show"), { target: { value: "gems" } });
  await waitFor(() => expect(asked.at(-1)).toEqual({ sort: "newest", only: "gems", limit: "24" }));
});

test("the filter and the page outlast a reload, on whichever page the shelf is", async () => {
  history.replaceState(null, "", "/career/records");
  const asked = serve(finds.slice(0, 30));
  draw(<Shelf />);
  fireEvent.change(await screen.findByLabelText("Show"), { target: { value: "gems" } });
  await waitFor(() => expect(asked.at(-1).only).toBe("gems"));
  await waitFor(() => {
    fireEvent.click(screen.getByRole("button", { name: "Next" }));
    expect(asked.at(-1).cursor).toBe("24");
  });
  cleanup();
  draw(<Shelf />);
  await screen.findByText(/page 2 of 2/);
  expect(location.pathname + location.search).toBe("/career/records?show=gems");
  expect(asked.at(-1)).toMatchObject({ only: "gems", cursor: "24" });
});

test("when the last page empties, the shelf steps back to the one before", async () => {
  const records = finds.slice(0, 25);
  serve(records);
  const { rerender } = draw(<Shelf revision={1} />);
  fireEvent.click(await screen.findByRole("button", { name: "Next" }));
  await waitFor(() => expect(screen.getAllByRole("listitem")).toHaveLength(1));
  records.pop();
  rerender(<Shelf revision={2} />);
  await waitFor(() => expect(screen.getAllByRole("listitem")).toHaveLength(24));
});

test("a record's story gives its day, town, price and former price, above the actions handed in", async () => {
  const find = finds.find(({ ticket }) => ticket);
  serve([find]);
  draw(<Shelf actions={({ id }) => <p>Sell {id}</p>} />);
  fireEvent.click(await screen.findByRole("button", { name: /Red ticket/ }));
  const story = screen.getByRole("dialog").textContent;
  expect(story).toContain("Dug out of The Stall, Cape Perhaps, on Wednesday 5 January 2033.");
  expect(story).toContain(`was $${find.ticket.was}, saved $${find.ticket.was - find.paid}$${find.paid}`);
  expect(story).toContain(`Sell ${find.id}`);
});

test("an empty collection says so, with nothing to search", async () => {
  serve([]);
  draw(<Shelf empty="Only dust." />);
  await screen.findByText("Only dust.");
  expect(screen.queryByRole("searchbox")).toBeNull();
});
