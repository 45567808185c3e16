/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error(`No item ${index} among ${items.length}`);
  return item;
}

/** The item with an id that the caller knows to be present. */
export function byId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new Error(`No item with the id "${id}"`);
  return item;
}

/** 0, 1, … count − 1. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function sumBy<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return total;
}

/** Zero for an empty list. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** The value that a share of the others lie below, taken in proportion between neighbours. Needs one value. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = at(sorted, Math.floor(place));
  return below + (at(sorted, Math.ceil(place)) - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** Ties go to the earlier item. */
export function maxBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = measure(item);
    if (best === undefined || value > most) {
      best = item;
      most = value;
    }
  }
  return best;
}

/** Ties go to the earlier item. */
export function minBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return maxBy(items, (item) => -measure(item));
}

/** A sorted copy, smallest first. Ties keep their order. */
export function sortBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: measure(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);
}
