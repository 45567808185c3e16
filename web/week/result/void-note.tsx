import type { VNode } from "preact";
import { api, useApi } from "../../base/api/client.ts";

export function voidInWords(reason: string): string {
  return `This date is void, so it has no board, and your streak is safe whether you play it or not. The reason: “${reason}”`;
}

/** Says so if the operator has voided this date, and otherwise shows nothing. */
export function VoidNote({ date }: { date: string }): VNode | null {
  const day = useApi(api.days[":date"].$get, { param: { date } }).result;
  const reason = day?.ok && day.value.voided;
  return reason ? (
    <p class="card small" role="status">
      {voidInWords(reason)}
    </p>
  ) : null;
}
