import type { Random } from "../core/random.ts";
import type { Genre, SaleContent } from "../schema/sale/content.ts";
import type { Pressing } from "../schema/sale/record.ts";

const ART_NUMBERS = 1_000_000;

export interface Imprint {
  genre: Genre;
  label: string;
  year: number;
}

/** Makes up an artist, a title and a sleeve to suit the genre. */
export function press(sale: SaleContent, random: Random, { genre, label, year }: Imprint): Pressing {
  const words: Record<string, string[] | undefined> = { ...sale.records.words, ...genre.words };
  const makeUp = (patterns: string[]): string =>
    random.pick(patterns).replace(/\{(\w+)\}/g, (_, gap: string) => {
      const choices = words[gap];
      if (!choices) throw new Error(`${genre.name} has no words for {${gap}}`);
      return random.pick(choices);
    });
  return {
    artist: makeUp(genre.artists),
    title: makeUp(genre.titles),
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
