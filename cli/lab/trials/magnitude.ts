import { listed } from "../../../shared/core/words.ts";
import type { Content } from "../../../shared/game/content.ts";
import { Effect } from "../../../shared/workshop/schema.ts";
import { itemNamed, LabProblem } from "../lab.ts";

/** A new value for one number of an item's effect. With no `figure` named, it is the item's only one. */
export interface Magnitude {
  itemId: string;
  figure: string | null;
  value: number;
}

function figuresOf(effect: object): string[] {
  return Object.entries(effect).flatMap(([key, value]) => {
    if (typeof value === "object") return figuresOf(value);
    return typeof value === "number" ? [key] : [];
  });
}

/** The content with that one number changed. */
export function withMagnitude(content: Content, { itemId, figure, value }: Magnitude): Content {
  const item = itemNamed(content, itemId);
  const figures = figuresOf(item.effect);
  const key = figure ?? (figures.length === 1 ? figures[0] : undefined);
  if (key === undefined || !figures.includes(key)) {
    const choices = listed(figures.map((name) => `${itemId}.${name}`));
    const advice = choices ? `Its figures are ${choices}.` : "It has no figure to change.";
    throw new LabProblem("unknown-figure", `Which figure of ${item.name}? ${advice}`);
  }
  const text = JSON.stringify(item.effect, (name, old) => (name === key ? value : old));
  const effect = Effect.safeParse(JSON.parse(text));
  if (!effect.success) throw new LabProblem("bad-magnitude", `${itemId}.${key} cannot be ${value}.`);
  const items = content.workshop.items.map((other) =>
    other === item ? { ...item, effect: effect.data } : other,
  );
  return { ...content, workshop: { ...content.workshop, items } };
}
