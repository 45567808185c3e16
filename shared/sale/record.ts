import { at } from "../core/lists.ts";
import { type Random, stream } from "../core/random.ts";
import type { Genre, SaleContent } from "./schema/content.ts";
import type { Guide, Pressing } from "./schema/record.ts";

const ART_NUMBERS = 1_000_000;

/** Where in each genre's titles one lot of records starts. */
export function firstTurn(seed: string, placeId: string): number {
  return stream(seed, "titles", placeId).int(0, ART_NUMBERS);
}

export interface Imprint {
  genre: Genre;
  label: string;
  year: number;
}

/** Makes up a record to suit the genre. Titles are taken in turn, so that neighbours never share one. */
export function press(
  sale: SaleContent,
  random: Random,
  { genre, label, year }: Imprint,
  turn: number,
): Pressing {
  const words: Record<string, string[] | undefined> = { ...sale.records.words, ...genre.words };
  const makeUp = (pattern: string): string =>
    pattern.replace(/\{(\w+)\}/g, (_, gap: string) => {
      const choices = words[gap];
      if (!choices) throw new Error(`${genre.name} has no words for {${gap}}`);
      return random.pick(choices);
    });
  return {
    artist: makeUp(random.pick(genre.artists)),
    title: makeUp(at(genre.titles, turn % genre.titles.length)),
    genre: genre.name,
    label,
    year,
    design: random.pick(genre.designs),
    art: random.int(0, ART_NUMBERS - 1),
  };
}

export function genreNamed(sale: SaleContent, name: string): Genre {
  const genre = sale.records.genres.find((candidate) => candidate.name === name);
  if (!genre) throw new Error(`No genre called "${name}"`);
  return genre;
}

/** Worth is score, never cash. */
export function worthOf({ guide, ask }: { guide: Guide | null; ask: number }): number {
  return Math.round(guide ? (guide.low + guide.high) / 2 : ask / 2);
}
