import type { ClientRequestOptions } from "hono/client";
import type { VNode } from "preact";
import { ok, type Result } from "../../shared/core/result.ts";
import { counted } from "../../shared/core/words.ts";
import type { ErrorsRow, FunnelRow, SharesRow } from "../../shared/telemetry/schema/operator.ts";
import { api, resultOf } from "../base/api/client.ts";
import { dayAndMonth } from "../base/ui/dates.ts";
import { type ApiFilter, Filters, makeApiFilter } from "./filters.tsx";
import { GROUPS, sharesFigure, stepsFigure } from "./newcomer-figures.ts";
import { Panel } from "./panel.tsx";
import { Shown, useReading, type ViewProps } from "./reading.tsx";

async function readNewcomers(
  { from, to, bot }: ApiFilter,
  options: ClientRequestOptions,
): Promise<Result<{ funnel: FunnelRow[]; shares: SharesRow[]; errors: ErrorsRow[] }>> {
  const [{ browser }, parts] = [api.telemetry, { query: { from, to, bot } }];
  const [funnel, shares, errors] = await Promise.all([
    browser.funnel.$get(parts, options).then((answer) => resultOf(answer)),
    browser.shares.$get(parts, options).then((answer) => resultOf(answer)),
    browser.errors.$get(parts, options).then((answer) => resultOf(answer)),
  ]);
  if (!funnel.ok) return funnel;
  if (!shares.ok) return shares;
  return errors.ok
    ? ok({ funnel: funnel.value.rows, shares: shares.value.rows, errors: errors.value.rows })
    : errors;
}

function Errors({ rows }: { rows: ErrorsRow[] }): VNode {
  if (rows.length === 0)
    return <p class="dashboard-empty">No browser has reported an error in this selection.</p>;
  return (
    <ol class="dashboard-errors card">
      {rows.map(({ message, file, place, n, on_phones, days, last_day }) => (
        <li key={`${file} ${message}`}>
          <b>{message}</b>
          <p class="small soft">
            {counted(n, "time")}, {on_phones} on phones, over {counted(days, "day")}. Last on{" "}
            {dayAndMonth(last_day)}
            {place && ` at ${place}`}.
          </p>
        </li>
      ))}
    </ol>
  );
}

export function NewcomersView({ token, turn, today, filter, onFilter }: ViewProps): VNode {
  const query = makeApiFilter(filter, today);
  const reading = useReading(token, [query, turn], (options) => readNewcomers(query, options));
  return (
    <>
      <Filters filter={filter} segments={null} onChange={onFilter} />
      <Shown reading={reading}>
        {({ funnel, shares, errors }) => (
          <>
            <section class="dashboard-section dashboard-pairs">
              <h2>The first two minutes</h2>
              <Panel
                title="All newcomers"
                note="The share who took each step. Next day leaves out today's newcomers."
                drawing={stepsFigure(funnel, GROUPS.all)}
              />
              <Panel
                title="By device"
                note="A tablet counts as a phone."
                drawing={stepsFigure(funnel, GROUPS.device)}
              />
              <Panel
                title="By link"
                note="The kind of link that each first opened."
                drawing={stepsFigure(funnel, GROUPS.link)}
              />
              <Panel
                title="Shares and dares"
                note="Links sent or copied, and the newcomers who came by one of that kind."
                drawing={sharesFigure(shares)}
              />
            </section>
            <section class="dashboard-section dashboard-list">
              <h2>Browser errors</h2>
              <Errors rows={errors} />
            </section>
          </>
        )}
      </Shown>
    </>
  );
}
