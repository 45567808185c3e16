import { useEffect, useRef, useState } from "preact/hooks";
import type { CollectionPage } from "../../shared/api/belongings.ts";
import type { Refusal } from "../../shared/core/result.ts";
import { api, useApi } from "../api/client.ts";
import { makeQuery, type Search } from "./search.ts";

export interface Pages {
  /** The last page to arrive, which stays up while the next is on its way. */
  page: CollectionPage | null;
  problem: Refusal | null;
  /** From 0. */
  number: number;
  turn: (by: 1 | -1) => void;
  reload: () => void;
}

/** Pages through a search. It reads the page again whenever `revision` changes. */
export function usePages(search: Search, revision: unknown): Pages {
  const firstPage = JSON.stringify(makeQuery(search));
  const [trail, setTrail] = useState<{ firstPage: string; cursors: string[] }>({ firstPage, cursors: [] });
  const cursors = trail.firstPage === firstPage ? trail.cursors : [];
  const { result, reload } = useApi(api.me.collection.$get, { query: makeQuery(search, cursors.at(-1)) });
  const shown = useRef<CollectionPage | null>(null);
  if (result?.ok) shown.current = result.value;

  const turn = (by: 1 | -1): void => {
    const next = result?.ok ? result.value.cursor : null;
    if (by < 0) setTrail({ firstPage, cursors: cursors.slice(0, -1) });
    else if (next) setTrail({ firstPage, cursors: [...cursors, next] });
  };
  useEffect(() => setTrail({ firstPage, cursors: [] }), [firstPage]);
  useEffect(() => {
    if (shown.current) reload();
  }, [revision]);
  // Selling the last record on a page leaves nothing there.
  useEffect(() => {
    if (result?.ok && result.value.finds.length === 0) turn(-1);
  }, [result]);
  return {
    page: shown.current,
    problem: result?.ok === false ? result.error : null,
    number: cursors.length,
    turn,
    reload,
  };
}
