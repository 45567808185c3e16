import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { MarketView } from "../../../shared/sale/schema/view.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { Sleeve } from "../sleeve/sleeve.tsx";

/** The shop that the paper named for a line of the want list. */
export function stockistOf({ paper, shops }: MarketView, wantId: string): string | undefined {
  const hint = paper.hints.find((line) => line.wantId === wantId);
  return shops.find(({ id }) => id === hint?.shopId)?.name;
}

function BagContents({ view }: { view: MarketView }): VNode {
  const { bag, rigCost } = view;
  return (
    <>
      <div class="sale-slots">
        {range(bag.slots).map((slot) => {
          const find = bag.finds[slot];
          return <div key={slot}>{find && <Sleeve record={find.record} />}</div>;
        })}
      </div>
      <Rows>
        <Row
          label="Worth"
          note={`You paid ${dollars(bag.spent)}. Worth is score, never cash.`}
          value={bag.worth}
        />
        {rigCost !== null && (
          <Row
            label="Tonight's rig"
            note={`You have ${dollars(view.wallet)}`}
            value={`about ${dollars(rigCost)}`}
          />
        )}
      </Rows>
      <h3>Want list</h3>
      <Rows>
        {bag.wants.map(({ id, text, filled }) => (
          <Row
            key={id}
            label={text}
            note={`Try ${stockistOf(view, id)}`}
            tone={filled ? "good" : "soft"}
            value={filled ? "Got it" : `+${dollars(bag.wantBonus)}`}
          />
        ))}
        <Row
          label="The whole list"
          tone={bag.wants.every(({ filled }) => filled) ? "good" : "soft"}
          value={`+${dollars(bag.fullListBonus)}`}
        />
      </Rows>
    </>
  );
}

/** On a phone the bag is behind this button. A wide screen has it open beside the digging. */
export function BagButton({ view }: { view: MarketView }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="sale-bag-button" onClick={() => setOpen(true)}>
        Bag {view.bag.finds.length}/{view.bag.slots}
      </Button>
      {open && (
        <Dialog title="Your bag" onClose={() => setOpen(false)}>
          <BagContents view={view} />
        </Dialog>
      )}
    </>
  );
}

/** The frame of every digging screen: its own content, with the bag alongside where there is room. */
export function Digging({ view, children }: { view: MarketView; children: ComponentChildren }): VNode {
  return (
    <div class="sale-day">
      <div class="sale-main">{children}</div>
      <section class="sale-aside card stack" aria-label="Your bag">
        <h2>Your bag</h2>
        <BagContents view={view} />
      </section>
    </div>
  );
}

export function Starred({ children }: { children: ComponentChildren }): VNode {
  return (
    <b class="sale-starred">
      <Icon name="star" /> {children}
    </b>
  );
}
