import { sha256Bytes, sha256Hex } from "./hash.ts";
import { at, sumBy } from "./lists.ts";

type Label = readonly (string | number)[];

const TWO_TO_THE_32 = 4294967296;

/**
 * One stream of random numbers, from Chris Doty-Humphrey's sfc32. Enough of a stream's output gives away the
 * rest of that stream, so whatever must stay hidden needs a stream of its own.
 */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter: number;

  constructor(key: Uint8Array) {
    const words = new DataView(key.buffer, key.byteOffset);
    this.a = words.getInt32(0);
    this.b = words.getInt32(4);
    this.c = words.getInt32(8);
    this.counter = words.getInt32(12);
  }

  /** From 0 up to but not including 1. */
  next(): number {
    const output = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + output) | 0;
    return (output >>> 0) / TWO_TO_THE_32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number, with both ends included. */
  int(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Bell-shaped, with a mean of 0 and a standard deviation of 1, and never beyond ±3. */
  bell(): number {
    return (this.next() + this.next() + this.next() - 1.5) * 2;
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.int(0, items.length - 1));
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let left = this.next() * sumBy(items, weightOf);
    for (const item of items) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    return at(items, items.length - 1);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.int(0, left.length - 1), 1));
  }
}

/** The stream for one purpose, such as `stream(seed, "ticket", shop, day, record)`. No stream moves another. */
export function stream(seed: string, ...label: Label): Random {
  return new Random(sha256Bytes(JSON.stringify([seed, ...label])));
}

/** A 128-bit seed of its own for one part of a game. It gives nothing away about its parent. */
export function childSeed(seed: string, ...label: Label): string {
  return sha256Hex(JSON.stringify(["seed", seed, ...label])).slice(0, 32);
}

// Numbers that can be had for any index, in any order, at a fraction of a stream's cost. They hide nothing of their
// seed, which should itself be drawn from a stream.

/** From 0 to 1, by the MurmurHash3 finaliser. */
export function noiseAt(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ index;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0xffffffff;
}

/** Bell-shaped, as `Random.bell` is. */
export function bellAt(seed: number, index: number): number {
  return (noiseAt(seed, 3 * index) + noiseAt(seed, 3 * index + 1) + noiseAt(seed, 3 * index + 2) - 1.5) * 2;
}

/** The card at one place in a pack that is reshuffled whenever it runs out. None comes twice running. */
export function dealtAt<Item>(label: string, items: readonly Item[], index: number): Item {
  const round = Math.floor(index / items.length);
  const shuffle = (number: number): Item[] => stream(label, number).shuffled(items);
  const pack = shuffle(round);
  // Swapping the first two never moves the last, so the round before needs no such care.
  const clashes = items.length > 2 && at(pack, 0) === shuffle(round - 1).at(-1);
  const place = index - round * items.length;
  return at(pack, clashes && place < 2 ? 1 - place : place);
}

/** The card at one place in a pack that keeps its order but for neighbours changing places, so each is as far from its last turn as it can be, give or take one. */
export function rotatedAt<Item>(label: string, items: readonly Item[], index: number): Item {
  const round = Math.floor(index / items.length);
  const place = index - round * items.length;
  const neighbour = place ^ 1;
  const isSwapped = neighbour < items.length && stream(label, round, place >> 1).chance(0.5);
  return at(stream(label).shuffled(items), isSwapped ? neighbour : place);
}
