import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CollectionPage, ShelvedFind } from "../../../shared/api/belongings.ts";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { counted, dollars, thousands } from "../../../shared/core/words.ts";
import type { Find } from "../../../shared/sale/schema/record.ts";
import { Button } from "../../base/ui/button.tsx";
import { dateInWords } from "../../base/ui/dates.ts";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/waiting.tsx";
import { Sleeve } from "../sleeve/sleeve.tsx";
import { PAGE_SIZE, type Pages, SearchBar, usePages, useSearch } from "./search.tsx";
import "./collection.css";

function whereFrom({ origin, foundOn, day, shop, town }: Find): string {
  const date = dateInWords(foundOn);
  if (day === null) return `Out of a sealed crate from ${shop}, ${town}, opened on ${date}.`;
  const when =
    origin === "daily" ? `the ${WEEKDAYS[day]} of the daily for ${date}` : `${WEEKDAYS[day]} ${date}`;
  return `Dug out of ${shop}, ${town}, on ${when}.`;
}

function priceNote({ ticket, paid, gem }: Find): string | null {
  if (ticket) return `Red ticket: was ${dollars(ticket.was)}, saved ${dollars(ticket.was - paid)}`;
  return gem ? "A gem: nobody had checked the guide" : null;
}

/** One record, and how it came to be the player's. */
export function Story({ find }: { find: Find }): VNode {
  const { record, guide } = find;
  return (
    <>
      <div class="collection-cover">
        <span class="collection-vinyl" />
        <Sleeve record={record} />
      </div>
      <p>
        <b>{record.artist}</b>
        <br />
        {record.genre} · {record.label} · {record.year}
      </p>
      <p class="soft">
        {whereFrom(find)} {find.origin === "daily" && "A keepsake: it can't be sold."}
        {find.status === "at-auction" && "It goes under the hammer tonight."}
      </p>
      <Rows>
        {find.day !== null && <Row label="Paid" note={priceNote(find)} value={find.paid} />}
        <Row
          label="Worth"
          note={guide ? `Guide ${dollars(guide.low)}–${guide.high}` : "Not in the guide"}
          value={find.worth}
        />
        {find.soldFor !== null && <Row label="Sold for" value={find.soldFor} />}
      </Rows>
    </>
  );
}

interface ShelfProps {
  /** Shown under a record's story. */
  actions?: (find: ShelvedFind, close: () => void) => ComponentChildren;
  /** When this changes the shelf is read again. */
  revision?: unknown;
  /** Shown when there are no records at all. */
  empty?: ComponentChildren;
}

/** The player's records, a page at a time. A tap on one opens its story. */
export function Shelf(props: ShelfProps): VNode {
  const { actions, revision } = props;
  const [search, onSearch] = useSearch();
  const pages = usePages(search, revision);
  const [openId, setOpenId] = useState<string | null>(null);
  const { page, problem } = pages;
  const trouble = problem && (
    <p class="spread" role="alert">
      {problem.message} <Button onClick={pages.reload}>Try again</Button>
    </p>
  );
  if (!page) return trouble ?? <Loading />;
  if (page.genres.length === 0) return <Bare>{props.empty ?? "No records yet."}</Bare>;
  const open = page.finds.find(({ id }) => id === openId);
  const close = (): void => setOpenId(null);
  return (
    <div class="stack">
      <Totals totals={page.totals} />
      <SearchBar search={search} genres={page.genres} onChange={onSearch} />
      {trouble}
      <Planks pages={pages} page={page} onOpen={setOpenId} />
      {page.total === 0 && <Bare>Nothing on the shelf fits that.</Bare>}
      {open && (
        <Dialog title={open.record.title} onClose={close}>
          <Story find={open} />
          {actions?.(open, close)}
        </Dialog>
      )}
    </div>
  );
}

function Bare({ children }: { children: ComponentChildren }): VNode {
  return <div class="collection-bare stack">{children}</div>;
}

function Totals({ totals }: Pick<CollectionPage, "totals">): VNode {
  const figures = {
    Owned: thousands(totals.records),
    Worth: dollars(totals.worth),
    Gems: thousands(totals.gems),
    Saved: dollars(totals.saved),
  };
  return (
    <dl class="collection-totals card">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt class="eyebrow">{name}</dt>
          <dd class="display">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function badgeOf({ status, gem, ticket }: ShelvedFind): VNode | null {
  if (status !== "kept") return <b class="collection-badge">{status === "sold" ? "Sold" : "At auction"}</b>;
  if (gem) return <b class="collection-badge gem">Gem</b>;
  return ticket && <b class="collection-badge ticket">Red ticket</b>;
}

function Planks({
  pages,
  page,
  onOpen,
}: {
  pages: Pages;
  page: CollectionPage;
  onOpen: (id: string) => void;
}): VNode {
  const count = useRef<HTMLParagraphElement>(null);
  const pageCount = Math.ceil(page.total / PAGE_SIZE);
  const turn = (by: 1 | -1): void => {
    pages.turn(by);
    count.current?.focus();
  };
  return (
    <>
      <p ref={count} class="small soft" role="status" tabIndex={-1}>
        {counted(page.total, "record")}
        {pageCount > 1 && `, page ${pages.number + 1} of ${thousands(pageCount)}`}
      </p>
      <ul class="collection-shelf plain">
        {page.finds.map((find) => (
          <li key={find.id}>
            <button type="button" data-status={find.status} onClick={() => onOpen(find.id)}>
              <Sleeve record={find.record} />
              <span class="collection-edge">
                <span class="unseen">Worth</span> {dollars(find.worth)} {badgeOf(find)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {(page.cursor || pages.number > 0) && (
        <nav class="spread" aria-label="Pages">
          <Button disabled={pages.number === 0} onClick={() => turn(-1)}>
            Previous
          </Button>
          <Button disabled={!page.cursor} onClick={() => turn(1)}>
            Next
          </Button>
        </nav>
      )}
    </>
  );
}
