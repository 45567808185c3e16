import type { PlayerExport } from "../../shared/api/belongings.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { jsonRows, okJson } from "../storage/rows.ts";
import type { Account } from "./account.ts";
import { actionsIn } from "./action-log.ts";
import { listCrews } from "./crews.ts";
import { describeMe } from "./me.ts";
import { currentRun } from "./read-run.ts";
import { findRuns, listingOf, readLog } from "./run-rows.ts";
import { RESULT_COLUMN } from "./week-rows.ts";

function exportWeeks({ sql }: Account): PlayerExport["weeks"] {
  const rows = sql.exec(`SELECT ${RESULT_COLUMN}, replay ->> 'log' FROM weeks ORDER BY seq`);
  return Array.from(rows.raw<[string, string | null]>(), ([result, log]) => ({
    ...JSON.parse(result),
    actions: log === null ? null : actionsIn(log),
  }));
}

export async function exportPlayer(account: Account): Promise<Result<string>> {
  const crews = await listCrews(account);
  if (!crews.ok) return crews;
  const [careerHead] = findRuns(account, "mode = 'career'");
  const career = careerHead ? currentRun(account, careerHead) : ok(null);
  if (!career.ok) return career;
  const { runs: _, ...player } = describeMe(account);
  return okJson<PlayerExport>({
    format: "second-wind-export",
    version: 1,
    exportedAt: account.nowMs(),
    player,
    crews: crews.value,
    runs: findRuns(account, "score IS NULL").map((head) => ({
      ...listingOf(head),
      actions: actionsIn(readLog(account, head.runId)),
    })),
    career: career.value?.view ?? null,
    weeks: exportWeeks(account),
    finds: jsonRows(account.sql, "SELECT json FROM finds ORDER BY found_at, id"),
    ledger: jsonRows(account.sql, "SELECT json FROM ledger ORDER BY seq"),
  });
}
