import { expect, test } from "vitest";
import { content } from "../../../content/index.ts";
import { artOf } from "../../../web/night/yard/anchors.ts";
import { LOOKS } from "../../../web/night/yard/looks.ts";
import { loadSite } from "../../../web/night/yard/site.ts";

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

test("every storm has a sky and a voice of its own", () => {
  const looks = deck.storms.map(({ id }) => LOOKS[id]);
  expect(new Set(looks.map(({ light }) => light.sky.join())).size).toBe(deck.storms.length);
  expect(new Set(looks.map(({ voice }) => voice.hz)).size).toBe(deck.storms.length);
});
