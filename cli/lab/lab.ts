import { range } from "../../shared/core/lists.ts";
import type { Content } from "../../shared/game/content.ts";
import type { Item } from "../../shared/workshop/schema.ts";
import type { RunJobs } from "./pool.ts";

/** What every measurement needs: the content to measure, and somewhere to play it. */
export interface Lab {
  content: Content;
  run: RunJobs;
}

/** A run of numbered seeds. */
export interface Seeds {
  seed0: number;
  seeds: number;
}

/** Something that stops a measurement, worded for the person who asked for it. */
export class LabProblem extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function seedNumbers({ seed0, seeds }: Seeds): number[] {
  return range(seeds).map((index) => seed0 + index);
}

export function describeSeeds({ seed0, seeds }: Seeds): string {
  return seeds === 1 ? `seed ${seed0}` : `seeds ${seed0} to ${seed0 + seeds - 1}`;
}

/** The item that someone asked for by id. */
export function itemNamed({ workshop: { items } }: Content, itemId: string): Item {
  const item = items.find(({ id }) => id === itemId);
  if (item) return item;
  const ids = items.map(({ id }) => id).join(", ");
  throw new LabProblem("unknown-item", `The workshop has no item "${itemId}". It has ${ids}.`);
}

/** With none named, the whole workshop. */
export function itemsNamed(content: Content, itemIds: readonly string[] = []): Item[] {
  return itemIds.length === 0 ? content.workshop.items : itemIds.map((id) => itemNamed(content, id));
}
