import "./workshop.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { sumBy } from "../../../shared/core/lists.ts";
import { dollars, fill } from "../../../shared/core/words.ts";
import type { Card, WorkshopTab, WorkshopView } from "../../../shared/workshop/schema.ts";
import { ActionBar } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Tabs } from "../../base/ui/tabs.tsx";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";
import { vanOf } from "../frame/depot-changes.ts";
import { type BuySend, ItemCard } from "./item-card.tsx";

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

interface WorkshopScreenProps {
  view: WorkshopView;
  /** The ids of the Kit that is packed. */
  van: readonly string[];
  send: BuySend;
  tab: Tab;
  onTab: (tab: Tab) => void;
}

export function WorkshopScreen({ view, van, send, tab, onTab }: WorkshopScreenProps): VNode {
  const { cards, tip, vanPlaces } = view;
  const tipped = cards.find(({ id }) => id === tip);
  const owned = sumBy(cards, ({ level }) => level);
  return (
    <>
      <div class="spread">
        <h1>Workshop</h1>
        <p class="eyebrow">
          {owned} of {sumBy(cards, ({ levels }) => levels)} owned
        </p>
      </div>
      {tipped && <Tip card={tipped} onTab={onTab} />}
      <Tabs label="Workshop" tabs={TABS} value={tab} onChange={onTab}>
        <p class="soft small">
          {fill(lines.workshop[tab], { places: vanPlaces })} {lines.workshop.fromNextSheet}
        </p>
        {shelvesOf(cards, tab).map((shelf) => (
          <section key={shelf.title} class="workshop-shelf">
            <h2 class="eyebrow">{shelf.title}</h2>
            {shelf.cards.map((card) => (
              <ItemCard
                key={card.id}
                card={card}
                send={send}
                tipped={card === tipped}
                inVan={van.includes(card.id)}
              />
            ))}
          </section>
        ))}
      </Tabs>
    </>
  );
}

function Tip({ card, onTab }: { card: Card; onTab: (tab: Tab) => void }): VNode {
  const show = (): void => {
    onTab(tabOf(card));
    // By the next frame its tab has been drawn.
    requestAnimationFrame(() => {
      const shown = document.querySelector("[data-tipped=true]");
      shown?.querySelector("button")?.focus({ preventScroll: true });
      shown?.scrollIntoView({ block: "center" });
    });
  };
  return (
    <button type="button" class="workshop-tip" onClick={show}>
      <span>
        Tip: <b>{card.name}</b> next, {card.price ? `for ${dollars(card.price)}` : "for nothing"}.
      </span>
      <Icon name="down" />
    </button>
  );
}

export function Workshop({ view, send }: CareerProps): VNode {
  const { query, route } = useLocation();
  // It opens where the tip is, and does not follow the tip to another tab after a purchase.
  const [tipped] = useState(view.workshop.cards.find(({ id }) => id === view.workshop.tip));
  const tab = TABS.find(({ value }) => value === query.tab)?.value ?? (tipped ? tabOf(tipped) : "rigger");
  return (
    <>
      <WorkshopScreen
        view={view.workshop}
        van={vanOf(view)}
        send={send}
        tab={tab}
        onTab={(next) => route(`/career/workshop?tab=${next}`, true)}
      />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
