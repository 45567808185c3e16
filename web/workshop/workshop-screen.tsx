import "./workshop.css";
import type { VNode } from "preact";
import lines from "../../content/career/screens.json" with { type: "json" };
import { sumBy } from "../../shared/core/lists.ts";
import { dollars, fill } from "../../shared/core/words.ts";
import type { Card, WorkshopView } from "../../shared/workshop/schema.ts";
import { Icon } from "../ui/icon.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { type BuySend, ItemCard } from "./item-card.tsx";
import { shelvesOf, TABS, type Tab, tabOf } from "./shelves.ts";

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
