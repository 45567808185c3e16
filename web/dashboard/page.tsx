import "./dashboard.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Result } from "../../shared/core/result.ts";
import { announce, toast } from "../base/ui/announce.tsx";
import { Button } from "../base/ui/button.tsx";
import { Frame, type PageProps } from "../base/ui/frame.tsx";
import { Loading } from "../base/ui/waiting.tsx";
import { Charts } from "./charts.tsx";
import {
  type ApiFilter,
  type Filter,
  Filters,
  makeApiFilter,
  makePageSearch,
  parseFilter,
} from "./filters.tsx";
import { Gate, useToken } from "./gate.tsx";
import { fetchCsv, fetchReport, type Report } from "./report.ts";

/** Long enough for the browser to have begun saving. */
const KEEP_FILE_MS = 60_000;

function save(file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = "second-wind-runs.csv";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

/** A plain link could carry the token only in its address, so the file is fetched and then saved. */
export function DownloadButton({ token, query }: { token: string; query: ApiFilter }): VNode {
  const [busy, setBusy] = useState(false);
  const download = async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const file = await fetchCsv(token, query);
    setBusy(false);
    if (file.ok) save(file.value);
    else toast(file.error.message);
  };
  return (
    <Button aria-disabled={busy} onClick={download}>
      Download CSV
    </Button>
  );
}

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
          {report && <DownloadButton token={token} query={makeApiFilter(filter, report.today)} />}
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
          <p class="small soft">
            These totals can exceed the download's. They name nobody and are kept for good, while a week's own
            row goes when its player deletes their data, or when it grows too old.
          </p>
        </div>
      )}
    </Frame>
  );
}
