import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import lines from "../../../content/career/screens.json" with { type: "json" };
import type { ShelvedFind } from "../../../shared/api/belongings.ts";
import type { Refusal } from "../../../shared/core/result.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { Send } from "../../base/api/send.ts";
import { toast } from "../../base/ui/announce.tsx";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { play } from "../../base/ui/sound.ts";
import { Shelf } from "../../digging/collection/shelf.tsx";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";

type Sale = "sell-record" | "consign-record";

/** One way to part with a record, and all that is said about it. */
interface Way {
  type: Sale;
  label: string;
  barred: Refusal | null;
  question: string;
  terms: string;
  yes: string;
  done: string;
}

interface SellingProps {
  find: ShelvedFind;
  selling: CareerView["selling"];
  send: Send<{ type: Sale; findId: string }>;
  onSold: () => void;
}

function waysToSell({ offer, record, worth }: ShelvedFind, selling: CareerView["selling"]): Way[] {
  const cash = dollars(offer.keeperPays);
  return [
    {
      type: "consign-record",
      label: "Send to auction",
      barred: offer.auctionBarred ?? selling.auctionBarred,
      question: "Send it to auction?",
      terms: lines.records.auction,
      yes: "Yes, auction it",
      done: `“${record.title}” is off to auction. Read tomorrow's paper.`,
    },
    {
      type: "sell-record",
      label: `Sell to a keeper · ${cash}`,
      barred: offer.keeperBarred ?? selling.keeperBarred,
      question: `Take ${cash} for a record worth ${dollars(worth)}?`,
      terms: lines.records.keeper,
      yes: "Yes, sell it",
      done: `Sold. ${cash} to savings.`,
    },
  ];
}

/** Goes under a record's story, which already says why a keepsake, a lot or a sold record is not for sale. */
export function Selling({ find, selling, send, onSold }: SellingProps): VNode | null {
  const [asked, setAsked] = useState<Way | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  const hasAsked = useRef(false);
  // The button that was pressed has gone, and the focus with it.
  useLayoutEffect(() => {
    hasAsked.current ||= asked !== null;
    if (hasAsked.current) panel.current?.querySelector("button")?.focus();
  }, [asked]);
  if (find.status !== "kept" || find.origin === "daily") return null;

  const confirm = async ({ type, done }: Way): Promise<void> => {
    if (!(await send({ type, findId: find.id }))) return;
    play(type === "sell-record" ? "cash" : "stamp");
    toast(done);
    onSold();
  };
  return (
    <div ref={panel} class="career-selling stack">
      {asked ? (
        <Confirm way={asked} onYes={() => confirm(asked)} onNo={() => setAsked(null)} />
      ) : (
        waysToSell(find, selling).map((way) => <Offer key={way.type} way={way} onAsk={() => setAsked(way)} />)
      )}
    </div>
  );
}

function Offer({ way: { label, barred }, onAsk }: { way: Way; onAsk: () => void }): VNode {
  return (
    <div>
      <Button disabled={barred !== null} onClick={onAsk}>
        {label}
      </Button>
      {barred && <p class="small soft">{barred.message}</p>}
    </div>
  );
}

function Confirm({ way, onYes, onNo }: { way: Way; onYes: () => void; onNo: () => void }): VNode {
  return (
    <>
      <p role="alert">
        <b>{way.question}</b> {way.terms}
      </p>
      <div class="career-pair">
        <Button onClick={onNo}>Keep it</Button>
        <Button kind="primary" onClick={onYes}>
          {way.yes}
        </Button>
      </div>
    </>
  );
}

export function Records({ view, send }: CareerProps): VNode {
  const { lots, lotsLeft } = view.selling;
  return (
    <>
      <div class="spread">
        <h1>Records</h1>
        <p class="eyebrow">{counted(lotsLeft, "auction lot")} left</p>
      </div>
      <p class="small soft">
        <b>Digging score {dollars(view.totals.worth)}.</b> {lines.records.premise}{" "}
        {lots.length > 0 && (
          <b>{counted(lots.length, "record goes", "records go")} under the hammer tonight.</b>
        )}
      </p>
      <Shelf
        revision={`${view.savings} ${lots.length} ${view.totals.records}`}
        empty={<p>{lines.records.empty}</p>}
        actions={(find, close) => <Selling find={find} selling={view.selling} send={send} onSold={close} />}
      />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
