import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { rumoursHeard } from "../../../shared/sale/paper.ts";
import { planTowns, viewTowns } from "../../../shared/sale/towns.ts";
import { TownMap } from "../../../web/career/coast/coast.tsx";
import { content } from "../../sale/dig.ts";

afterEach(cleanup);

const towns = planTowns(content, "coast");
const townId = content.sale.homeTownId;
const rumours = rumoursHeard(content, { nextWeekSeed: "next", towns, townId, market: { visited: [] } });

function show(travelBarred = null) {
  const send = vi.fn(async () => []);
  render(
    <TownMap coast={{ townId, towns: viewTowns(content, "coast"), rumours, travelBarred }} send={send} />,
  );
  return send;
}

test("every town is on the map, with the player's own marked", () => {
  show();
  expect(screen.getAllByRole("button", { name: /in its sale/ })).toHaveLength(26);
  expect(screen.getByRole("button", { current: "location" }).textContent).toContain("Shackleton");
});

test("a rumour leads to its town, and the town to the road", () => {
  const send = show();
  fireEvent.click(screen.getByText(rumours[0].text));
  expect(screen.getByRole("dialog").textContent).toContain(`Up to ${rumours[0].percentOff}% off`);
  fireEvent.click(screen.getByRole("button", { name: /^Drive to/ }));
  expect(send).toHaveBeenCalledWith({ type: "travel", townId: rumours[0].townId });
});

test("on a weekday a town gives the reason in place of the road", () => {
  show({ code: "not-the-weekend", message: "Not till Saturday." });
  fireEvent.click(screen.getByText(rumours[0].text));
  expect(screen.getByRole("dialog").textContent).toContain("Not till Saturday.");
  expect(screen.queryByRole("button", { name: /^Drive to/ })).toBeNull();
});
