import { expect, test, vi } from "vitest";
import { content } from "../../../content/index.ts";
import { drawSite } from "../../../shared/rigging/deck/site.ts";
import { artOf } from "../../../web/night/yard/anchors.ts";
import { makeCamera } from "../../../web/night/yard/camera.ts";
import { LIGHTS } from "../../../web/night/yard/light.ts";
import { LOOKS } from "../../../web/night/yard/looks.ts";
import { Pen } from "../../../web/night/yard/pen.ts";
import { paintUnrigged } from "../../../web/night/yard/pieces.ts";
import { loadSite, siteOf } from "../../../web/night/yard/site.ts";

const { deck } = content.rigging;

test.each(deck.sites)(
  "the $id's drawing has its people, and every anchor, extra and breakable",
  async (card) => {
    const site = await loadSite(card.id);
    const anchors = card.anchors.map(({ of }) => (of in deck.anchors ? { look: of } : { kind: of }));
    const things = [...card.extras.map(({ id }) => id), ...card.breakables.map(({ name }) => name)];
    expect(site.people.length).toBeGreaterThan(0);
    expect(anchors.filter((anchor) => !artOf(site, anchor))).toEqual([]);
    expect(things.filter((thing) => !site.things[thing])).toEqual([]);
  },
);

test.each(deck.sites)(
  "the $id stamps the same sprites in every frame, so none is drawn twice",
  async (card) => {
    const site = await loadSite(card.id);
    await expect.poll(() => siteOf(card.id)).toBe(site);
    const { yard } = drawSite(content.rigging, card, card.conditions ?? {}, "scenery");
    vi.stubGlobal("Path2D", class {});
    const nowhere = new Proxy({}, { get: () => () => ({ addColorStop() {} }) });
    const pen = new Pen(nowhere, makeCamera(yard, 390, 844), LIGHTS.afternoon);
    const stamp = vi.spyOn(Pen.prototype, "stamp").mockImplementation(() => {});
    const [first, second] = [0, 1].map(() => {
      stamp.mockClear();
      paintUnrigged(pen, yard);
      return stamp.mock.calls.map(([sprite]) => sprite);
    });
    expect(first.length).toBeGreaterThan(10);
    expect(second.filter((sprite) => !first.includes(sprite))).toEqual([]);
  },
);

test("every storm has a sky and a voice of its own", () => {
  const looks = deck.storms.map(({ id }) => LOOKS[id]);
  expect(new Set(looks.map(({ light }) => light.sky.join())).size).toBe(deck.storms.length);
  expect(new Set(looks.map(({ voice }) => voice.hz)).size).toBe(deck.storms.length);
});
