import "./dashboard.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Result } from "../../shared/core/result.ts";
import { announce } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";
import { Frame } from "../ui/frame.tsx";
import type { PageProps } from "../ui/pages.ts";
import { Loading } from "../ui/waiting.tsx";
import { Charts } from "./charts.tsx";
import { DownloadButton } from "./download.tsx";
import { type Filter, makePageSearch, parseFilter } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { Gate } from "./gate.tsx";
import { fetchReport, type Report } from "./report.ts";
import { useToken } from "./token.ts";

const TOKEN_REFUSALS = ["bad-telemetry-token", "telemetry-shut"];

interface Fetched {
  result: Result<Report> | null;
  /** The last result stays up, dimmed, while the next is on its way. */
  busy: boolean;
  refresh: () => void;
}

function useReport(token: string, filter: Filter): Fetched {
  const [turn, setTurn] = useState(0);
  const [answer, setAnswer] = useState<{ question: string; result: Result<Report> } | null>(null);
  const question = JSON.stringify([token, filter, turn]);
  useEffect(() => {
    if (!token) return setAnswer(null);
    let wanted = true;
    fetchReport(token, filter).then((result) => {
      if (!wanted) return;
      setAnswer({ question, result });
      if (result.ok && answer) announce("Figures updated.");
    });
    return () => {
      wanted = false;
    };
  }, [question]);
  return {
    result: answer?.result ?? null,
    busy: answer?.question !== question,
    refresh: () => setTurn(turn + 1),
  };
}

export function DashboardPage({ query }: PageProps): VNode {
  const { route } = useLocation();
  const [token, setToken] = useToken();
  const filter = parseFilter(query);
  const { result, busy, refresh } = useReport(token, filter);
  const refusal = result && !result.ok ? result.error : null;
  const report = result?.ok ? result.value : null;

  if (!token || (refusal && TOKEN_REFUSALS.includes(refusal.code))) {
    const tryToken = (typed: string): void => {
      setToken(typed);
      refresh();
    };
    return (
      <Frame title="Dashboard" screen="gate">
        <Gate problem={token && !busy ? refusal?.message : undefined} onToken={tryToken} />
      </Frame>
    );
  }
  return (
    <Frame title="Dashboard" width="wide">
      <div class="spread">
        <div>
          <p class="eyebrow">Site office</p>
          <h1>Dashboard</h1>
        </div>
        <div class="cluster">
          <Button onClick={refresh}>Refresh</Button>
          {report && <DownloadButton token={token} query={report.query} />}
          <Button kind="quiet" onClick={() => setToken("")}>
            Lock
          </Button>
        </div>
      </div>
      <Filters
        filter={filter}
        segments={report?.segments ?? []}
        onChange={(next) => route(`/dashboard${makePageSearch(next)}`, true)}
      />
      {!result && <Loading>Adding up…</Loading>}
      {refusal && (
        <p class="dashboard-notice bad" role="alert">
          {refusal.message}
        </p>
      )}
      {report && (
        <div class="dashboard-report stack" aria-busy={busy}>
          <Charts report={report} />
        </div>
      )}
    </Frame>
  );
}
