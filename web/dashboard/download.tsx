import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";
import type { ApiFilter } from "./filter.ts";
import { fetchCsv } from "./report.ts";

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
