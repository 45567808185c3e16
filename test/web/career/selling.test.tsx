import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test } from "vitest";
import { content } from "../../../content/index.ts";
import { offerFor } from "../../../shared/game/career/selling.ts";
import { Selling } from "../../../web/career/books/records.tsx";

afterEach(cleanup);

const FIND = {
  id: "find",
  record: { artist: "The Low Tides", title: "Last Ferry Out" },
  guide: { low: 25, high: 59 },
  worth: 42,
  paid: 40,
  ticket: null,
  gem: false,
  origin: "career",
  status: "kept",
};
const OPEN = { keeperBarred: null, auctionBarred: null, lotsLeft: 2, lots: [] };

function show(fields = {}, selling = OPEN) {
  const sent = [];
  const find = { ...FIND, ...fields };
  const offer = offerFor(content, find);
  const send = async (action) => sent.push(action) && [];
  render(<Selling find={{ ...find, offer }} selling={selling} send={send} onSold={() => {}} />);
  return { sent, offer };
}

const button = (name) => screen.getByRole("button", { name });

test("a sale waits for a yes", () => {
  const { sent } = show();
  fireEvent.click(button("Sell to a keeper · $12"));
  screen.getByText("Take $12 for a record worth $42?");
  expect(document.activeElement).toBe(button("Keep it"));
  fireEvent.click(button("Keep it"));
  expect(sent).toEqual([]);

  fireEvent.click(button(/^Sell to a keeper/));
  fireEvent.click(button("Yes, sell it"));
  expect(sent).toEqual([{ type: "sell-record", findId: "find" }]);
});

test("the auctioneer's refusal of a red-ticket find is shown, and a keeper will still buy it", () => {
  const { offer } = show({ ticket: { was: 55, percentOff: 25 } });
  screen.getByText(offer.auctionBarred.message);
  expect([button("Send to auction").disabled, button(/^Sell to/).disabled]).toEqual([true, false]);
});

test("a shut counter is explained, and leaves the auction open", () => {
  show({}, { ...OPEN, keeperBarred: { code: "counter-shut", message: "The counters are shut." } });
  screen.getByText("The counters are shut.");
  expect([button("Send to auction").disabled, button(/^Sell to/).disabled]).toEqual([false, true]);
});

test.each([{ origin: "daily" }, { status: "sold" }, { status: "at-auction" }])(
  "%o is not for sale",
  (fields) => {
    show(fields);
    expect(screen.queryAllByRole("button")).toEqual([]);
  },
);
