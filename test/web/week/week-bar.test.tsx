import { cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, describe, expect, test, vi } from "vitest";
import { content } from "../../../content/index.ts";
import { view } from "../../../shared/game/play.ts";
import { WeekBar } from "../../../web/week/play/week-bar.tsx";
import { pulseTrack } from "../../../web/week/stereo/pulse.ts";
import { after, classicDaily, daily, hurry } from "../../support/games.ts";

vi.mock("../../../web/night/yard/site-thumb.tsx", () => ({ SiteThumb: () => null }));

afterEach(() => {
  cleanup();
  history.replaceState(null, "");
});

const monday = daily();
const mondayNight = hurry(monday, (state) => view(content, state).night?.result);
const tuesday = hurry(mondayNight, (state) => view(content, state).day === 1);
const tapes = view(content, tuesday).stereo.glovebox;

function show(from, props = {}) {
  function OverTheRules() {
    const [state, setState] = useState(from);
    const send = async (action) => {
      setState(after(state, action));
      return [];
    };
    return <WeekBar view={view(content, state)} send={send} {...props} />;
  }
  render(<OverTheRules />);
}

const control = (name) => screen.getByRole("button", { name });
const tap = (name) => fireEvent.click(control(name));
const dialog = (name) => screen.findByRole("dialog", { name });

describe("the strip", () => {
  test("is titled, and tells any of the five nights from the start", async () => {
    const { title, strip } = view(content, monday);
    show(monday);
    tap("The week's nights");
    const sheet = await dialog(`No. 359: ${title}`);
    const tiles = within(within(sheet).getByRole("list", { name: "The week's nights" })).getAllByRole(
      "button",
    );
    expect(tiles).toHaveLength(5);
    strip.forEach(({ twist, idea }, night) => {
      fireEvent.click(tiles[night]);
      expect(sheet.textContent).toContain(twist);
      expect(sheet.textContent).toContain(idea);
    });
  });

  test.each([true, false])(
    "keeps tonight's ending back only while the storm plays (%s)",
    async (suspense) => {
      show(mondayNight, { suspense });
      tap("The week's nights");
      await dialog(/^No\./);
      expect(/\b(won|lost)\b/i.test(document.body.textContent)).toBe(!suspense);
    },
  );

  test("and the stereo are left out of a Classic week", () => {
    show(classicDaily());
    expect(screen.queryAllByRole("button")).toEqual([]);
  });
});

describe("the glovebox", () => {
  test("opens by itself after Monday, and one tap puts a tape on", async () => {
    show(tuesday);
    expect((await dialog("The glovebox")).textContent).toContain(tapes[2].blurb);
    tap(new RegExp(tapes[1].name));
    await waitFor(() => control(`Stereo: ${tapes[1].name}`));
    expect(screen.queryByRole("dialog")).toBeNull();
  });

  test("can be put off, and the stereo then holds its tapes", async () => {
    show(tuesday);
    await dialog("The glovebox");
    tap("Decide later");
    tap(/A tape is waiting/);
    await dialog("The van's stereo");
    tap(new RegExp(tapes[0].name));
    await waitFor(() => control(`Stereo: ${tapes[0].name}`));
  });
});

test("only the track that pays is pulsed", async () => {
  show(after(tuesday, { type: "play-track", track: tapes[0].id }));
  for (const [{ id }, count] of [
    [tapes[0], 1],
    [tapes[1], 0],
  ]) {
    pulseTrack(id);
    await waitFor(() => expect(document.querySelectorAll(".paying")).toHaveLength(count));
  }
});
