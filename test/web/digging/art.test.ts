import { expect, test } from "vitest";
import { sale } from "../../../content/sale/index.ts";
import { range } from "../../../shared/core/lists.ts";
import { artworkOf, FAMILIES } from "../../../web/digging/sleeve/sleeve.tsx";

const genres = [...sale.records.genres, ...sale.sealed.ports.map(({ genre }) => genre)];

test("the genres use every family of art, at least twelve, and no other", () => {
  expect(new Set(genres.flatMap(({ designs }) => designs))).toEqual(new Set(Object.keys(FAMILIES)));
  expect(Object.keys(FAMILIES).length).toBeGreaterThanOrEqual(12);
});

test.each(Object.keys(FAMILIES))(
  "%s draws sound paths in its palette, the same for the same art number",
  (design) => {
    const artworks = range(20).map((art) => artworkOf({ design, art }));
    const unsound = artworks.flatMap(({ marks, colours }) =>
      marks.filter(([ink, path]) => !colours[ink] || /NaN|undefined|Infinity|--/.test(path)),
    );
    expect(unsound).toEqual([]);
    expect(new Set(artworks.map(({ marks }) => JSON.stringify(marks))).size).toBe(20);
    expect(artworkOf({ design, art: 7 })).toEqual(artworks[7]);
  },
);

test("a design from a later release leaves a plain card", () => {
  expect(artworkOf({ design: "hologram", art: 1 }).marks).toEqual([]);
});
