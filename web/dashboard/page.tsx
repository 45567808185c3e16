import "./dashboard.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { api, resultOf } from "../base/api/client.ts";
import { Button, LinkButton } from "../base/ui/button.tsx";
import { Frame, type PageProps } from "../base/ui/frame.tsx";
import { Tabs } from "../base/ui/tabs.tsx";
import { type Filter, makePageSearch, parseFilter } from "./filters.tsx";
import { Gate, useToken } from "./gate.tsx";
import { HealthView, Warnings } from "./health.tsx";
import { NewcomersView } from "./newcomers.tsx";
import { Shown, useReading } from "./reading.tsx";
import { TodayView } from "./today.tsx";
import { WeeksView } from "./weeks.tsx";

const TOKEN_REFUSALS = ["bad-telemetry-token", "telemetry-shut"];

const VIEWS = [
  { value: "weeks", label: "Weeks" },
  { value: "today", label: "Today" },
  { value: "newcomers", label: "Newcomers" },
  { value: "health", label: "Health" },
] as const;

export function DashboardPage({ query }: PageProps): VNode {
  const { route } = useLocation();
  const [token, setToken] = useToken();
  const [turn, setTurn] = useState(0);
  const filter = parseFilter(query);
  const view = VIEWS.find(({ value }) => value === query.view)?.value ?? "weeks";
  const show = (next: Filter, nextView = view): void =>
    route(`/dashboard${makePageSearch(next, nextView === "weeks" ? "" : nextView)}`, true);
  const reading = useReading(
    token,
    [turn],
    async (options) => resultOf(await api.telemetry.vitals.$get({}, options)),
    { live: true },
  );
  const { result, busy } = reading;
  const refusal = result && !result.ok ? result.error : null;

  if (!token || (refusal && TOKEN_REFUSALS.includes(refusal.code))) {
    const tryToken = (typed: string): void => {
      setToken(typed);
      setTurn(turn + 1);
    };
    return (
      <Frame title="Dashboard" screen="gate">
        <Gate problem={token && !busy ? refusal?.message : undefined} onToken={tryToken} />
      </Frame>
    );
  }
  const today = result?.ok ? dayOfInstant(result.value.now) : 0;
  const props = { token, turn, today, filter, onFilter: show };
  return (
    <Frame title="Dashboard" width="wide">
      <div class="spread">
        <div>
          <p class="eyebrow">Site office</p>
          <h1>Dashboard</h1>
        </div>
        <div class="cluster">
          <Button onClick={() => setTurn(turn + 1)}>Refresh</Button>
          <LinkButton href="/dashboard/control">Control</LinkButton>
          <Button kind="quiet" onClick={() => setToken("")}>
            Lock
          </Button>
        </div>
      </div>
      <Shown reading={{ result, busy: false }}>
        {(vitals) => (
          <div class="stack">
            <Warnings vitals={vitals} />
            <Tabs
              label="Views"
              tabs={VIEWS}
              value={view}
              onChange={(next) => show(parseFilter({ bot: filter.bot }), next)}
            >
              {view === "weeks" && <WeeksView {...props} />}
              {view === "today" && <TodayView {...props} />}
              {view === "newcomers" && <NewcomersView {...props} />}
              {view === "health" && <HealthView vitals={vitals} />}
            </Tabs>
          </div>
        )}
      </Shown>
    </Frame>
  );
}
