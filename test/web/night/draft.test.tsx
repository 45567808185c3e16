import { renderHook } from "@testing-library/preact";
import { expect, test } from "vitest";
import { content } from "../../../content/index.ts";
import { viewWeek } from "../../../shared/game/week/view.ts";
import { RunId, useDraft } from "../../../web/night/rig/kept-drafts.ts";
import { classicDaily } from "../../support/games.ts";

test("a run picks up the draft that 1.0.0 left for its job, and a replay does not", () => {
  const { night } = viewWeek(content, classicDaily());
  const { yard, forecast, gear } = night.sheet;
  const offered = [...yard.anchors, ...gear.fittings, ...gear.tensions].map(({ id }) => id);
  const job = [1, yard.id, forecast.odds.fromDeg.low, forecast.odds.changeHour.low, ...offered].join();
  const left = { corners: [{ anchor: "B", high: true, fitting: "shackle" }], tension: "slack" };
  localStorage.setItem("second-wind:drafts", JSON.stringify([[job, left]]));
  dispatchEvent(new Event("pageshow"));

  const draftIn = (runId) => {
    const wrapper = ({ children }) => <RunId.Provider value={runId}>{children}</RunId.Provider>;
    return renderHook(() => useDraft(night), { wrapper }).result.current.draft;
  };
  expect(draftIn("run")).toEqual(left);
  expect(draftIn("").corners).toEqual([]);
});
