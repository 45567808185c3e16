import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { dollars } from "../../../shared/core/words.ts";
import type { CareerView, LedgerEntry, LedgerKind } from "../../../shared/game/career/schema.ts";
import { api, useApi } from "../../base/api/client.ts";
import { ActionBar, Button, LinkButton } from "../../base/ui/button.tsx";
import { dateInWords } from "../../base/ui/dates.ts";
import { useEntryState } from "../../base/ui/entry-state.ts";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/waiting.tsx";
import { signed } from "../../base/ui/words.ts";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";

const PAGE_SIZE = 30;

const KIND_NAMES: Record<LedgerKind, string> = lines.ledger.kinds;

/** `?career=1` gives a retired career's. */
export function Ledger({ view }: CareerProps): VNode {
  const current = view.season?.career ?? 1;
  const asked = Number(useLocation().query.career);
  const career = Number.isInteger(asked) && asked >= 1 && asked < current ? asked : current;
  return (
    <>
      <div class="spread">
        <h1>{career === current ? "Ledger" : `Career ${career}'s ledger`}</h1>
        <LinkButton href="/career/card">Career card</LinkButton>
      </div>
      <div class="career-columns">
        {career === current && <Totals view={view} />}
        {/* Another tab may move the savings, and the newest page with them. */}
        <Entries key={view.savings} career={career} />
      </div>
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}

function Totals({ view: { totals, savings } }: { view: CareerView }): VNode {
  const sums = new Map(Object.entries(totals.money));
  return (
    <Sheet edge="green">
      <h2 class="eyebrow">The whole career</h2>
      <Rows>
        {Object.entries(KIND_NAMES).map(([kind, name]) => {
          const sum = sums.get(kind);
          if (sum === undefined) return null;
          return <Row key={kind} label={name} value={signed(sum)} tone={sum < 0 ? "bad" : "good"} />;
        })}
        <Row total label="Savings" value={savings} />
      </Rows>
    </Sheet>
  );
}

function Entries({ career }: { career: number }): VNode {
  // The cursor of each page turned to, so that the way back is known.
  const [trail, setTrail] = useEntryState<string[]>("ledgerPages", []);
  const cursor = trail.at(-1);
  const query = { limit: PAGE_SIZE, cursor, career: `${career}` };
  const { result, reload } = useApi(api.me.ledger.$get, { query });
  const heading = useRef<HTMLHeadingElement>(null);
  const turnTo = (next: string[]): void => {
    setTrail(next);
    heading.current?.focus();
  };
  const older = result?.ok ? result.value.cursor : null;
  return (
    <Sheet edge="navy">
      <h2 ref={heading} class="eyebrow" tabIndex={-1}>
        Every dollar, newest first{trail.length > 0 && `, page ${trail.length + 1}`}
      </h2>
      {!result && <Loading />}
      {result?.ok === false && (
        <p class="spread" role="alert">
          {result.error.message} <Button onClick={reload}>Try again</Button>
        </p>
      )}
      {result?.ok && <Table entries={result.value.entries} />}
      {(older || trail.length > 0) && (
        <nav class="spread" aria-label="Pages of the ledger">
          <Button disabled={trail.length === 0} onClick={() => turnTo(trail.slice(0, -1))}>
            Newer
          </Button>
          <Button disabled={!older} onClick={() => older && turnTo([...trail, older])}>
            Older
          </Button>
        </nav>
      )}
    </Sheet>
  );
}

function Table({ entries }: { entries: LedgerEntry[] }): VNode {
  if (entries.length === 0) return <p class="soft">{lines.ledger.empty}</p>;
  return (
    <table class="career-ledger">
      <thead class="small soft">
        <tr>
          <th scope="col">Item</th>
          <th scope="col">Amount</th>
          <th scope="col">Savings</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ note, date, week, amount, balance }, index) => (
          <tr key={index}>
            <td>
              {note}
              <small class="soft">
                Week {week} · {dateInWords(date)}
              </small>
            </td>
            <td class={`display ${amount < 0 ? "bad" : "good"}`}>{signed(amount)}</td>
            <td class="soft">{dollars(balance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
