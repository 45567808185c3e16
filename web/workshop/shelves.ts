import type { Card, WorkshopTab } from "../../shared/workshop/schema.ts";

/** General has no tab of its own: it heads the drones, since none of them flies without a slot. */
export type Tab = Exclude<WorkshopTab, "general">;

export const TABS: readonly { value: Tab; label: string }[] = [
  { value: "rigger", label: "Rigger" },
  { value: "kit", label: "Kit" },
  { value: "drones", label: "Drones" },
  { value: "imports", label: "Imports" },
];

const KIT_SHELVES: Record<string, string> = { cloth: "Cloths", fitting: "Fittings", prop: "Props" };

export interface Shelf {
  title: string;
  cards: Card[];
}

export function tabOf({ tab }: Card): Tab {
  return tab === "general" ? "drones" : tab;
}

function shelfTitle(card: Card, cards: readonly Card[]): string {
  if (card.tab === "general") return "General";
  const owner = cards.find(({ kind, drone }) => kind === "drone" && drone === card.drone);
  if (owner) return owner.name;
  return card.tab === "imports" ? "From off-world" : (KIT_SHELVES[card.kind] ?? "Skills");
}

/** A tab's cards in groups: Kit by its kind, and each drone with its stats. */
export function shelvesOf(cards: readonly Card[], tab: Tab): Shelf[] {
  const general = cards.filter((card) => tab === "drones" && card.tab === "general");
  const shown = [...general, ...cards.filter((card) => card.tab === tab)];
  const titles = new Set(shown.map((card) => shelfTitle(card, cards)));
  return [...titles].map((title) => ({
    title,
    cards: shown.filter((card) => shelfTitle(card, cards) === title),
  }));
}
