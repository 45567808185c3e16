import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../base/ui/announce.tsx";
import { Button } from "../base/ui/button.tsx";
import { Charts } from "./charts.tsx";
import { type ApiFilter, Filters, makeApiFilter } from "./filters.tsx";
import { Shown, useReading, type ViewProps } from "./reading.tsx";
import { fetchCsv, readReport } from "./report.ts";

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
function DownloadButton({ token, query }: { token: string; query: ApiFilter }): VNode {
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

export function WeeksView({ token, turn, today, filter, onFilter }: ViewProps): VNode {
  const query = makeApiFilter(filter, today);
  const reading = useReading(token, [query, turn], (options) => readReport(query, options));
  return (
    <>
      <Filters
        filter={filter}
        segments={reading.result?.ok ? reading.result.value.segments : []}
        onChange={onFilter}
      />
      <div class="cluster">
        <DownloadButton token={token} query={query} />
      </div>
      <Shown reading={reading}>
        {(report) => (
          <>
            <Charts report={report} />
            <p class="small soft">
              These totals can exceed the download's. They name nobody and are kept for good, while a week's
              own row goes when its player deletes their data, or when it grows too old.
            </p>
          </>
        )}
      </Shown>
    </>
  );
}
