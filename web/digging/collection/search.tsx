import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CollectionPage, CollectionQuery } from "../../../shared/api/belongings.ts";
import type { Refusal } from "../../../shared/core/result.ts";
import { api, useApi } from "../../base/api/client.ts";
import { useEntryState } from "../../base/ui/entry-state.ts";

type Sort = CollectionQuery["sort"];

export const SORTS: Record<Sort, string> = {
  newest: "Newest",
  oldest: "Oldest",
  artist: "Artist",
  worth: "Worth",
  year: "Year",
};

/** Each way to narrow the shelf, with what it asks of the server. */
export const FILTERS: Record<string, { label: string; query: Partial<CollectionQuery> }> = {
  all: { label: "Everything", query: {} },
  gems: { label: "Gems", query: { only: "gems" } },
  tickets: { label: "Red tickets", query: { only: "tickets" } },
  daily: { label: "Keepsakes", query: { origin: "daily" } },
  career: { label: "Career finds", query: { origin: "career" } },
  sealed: { label: "Off-world", query: { origin: "sealed" } },
  auction: { label: "At auction", query: { status: "at-auction" } },
  sold: { label: "Sold", query: { status: "sold" } },
};

export const LONGEST_SEARCH = 100;
export const PAGE_SIZE = 24;

export interface Search {
  q: string;
  sort: string;
  show: string;
  genre: string;
}

export const EVERYTHING: Search = { q: "", sort: "newest", show: "all", genre: "" };

function isSort(text: string): text is Sort {
  return Object.hasOwn(SORTS, text);
}

/** A search from a link. Whatever it does not understand is left as it would be. */
export function parseSearch({ q = "", sort = "", show = "", genre = "" }: Record<string, string>): Search {
  return {
    q: q.slice(0, LONGEST_SEARCH),
    sort: isSort(sort) ? sort : EVERYTHING.sort,
    show: Object.hasOwn(FILTERS, show) ? show : EVERYTHING.show,
    genre: genre.slice(0, LONGEST_SEARCH),
  };
}

function queryOf(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export function makeLink(path: string, { q, sort, show, genre }: Search): string {
  const changed = { sort: sort === EVERYTHING.sort ? "" : sort, show: show === EVERYTHING.show ? "" : show };
  return path + queryOf({ q, ...changed, genre });
}

/** The search lives in the address of whichever page has the shelf, so that a reload, Back and a link keep it. */
export function useSearch(): [Search, (search: Search) => void] {
  const { path, query, url, route } = useLocation();
  return [useMemo(() => parseSearch(query), [url]), (next) => route(makeLink(path, next), true)];
}

export function makeQuery({ q, sort, show, genre }: Search, cursor?: string): Partial<CollectionQuery> {
  return {
    q: q.trim() || undefined,
    sort: isSort(sort) ? sort : undefined,
    genre: genre || undefined,
    ...FILTERS[show]?.query,
    limit: PAGE_SIZE,
    cursor,
  };
}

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
  const [trail, setTrail] = useEntryState<{ firstPage: string; cursors: string[] }>("shelfPages", {
    firstPage,
    cursors: [],
  });
  const cursors = trail.firstPage === firstPage ? trail.cursors : [];
  const { result, reload } = useApi(api.me.collection.$get, { query: makeQuery(search, cursors.at(-1)) });
  const shown = useRef<CollectionPage | null>(null);
  if (result?.ok) shown.current = result.value;

  const turn = (by: 1 | -1): void => {
    const next = result?.ok ? result.value.cursor : null;
    if (by < 0) setTrail({ firstPage, cursors: cursors.slice(0, -1) });
    else if (next) setTrail({ firstPage, cursors: [...cursors, next] });
  };
  useEffect(() => {
    if (trail.firstPage !== firstPage) setTrail({ firstPage, cursors: [] });
  }, [firstPage]);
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

/** The shelf is asked once typing has paused this long. */
const TYPING_PAUSE_MS = 250;

interface SearchBarProps {
  search: Search;
  genres: string[];
  onChange: (search: Search) => void;
}

export function SearchBar({ search, genres, onChange }: SearchBarProps): VNode {
  const [typed, setTyped] = useState(search.q);
  useEffect(() => setTyped(search.q), [search.q]);
  useEffect(() => {
    const timer = setTimeout(() => typed !== search.q && onChange({ ...search, q: typed }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, search]);
  const menu = (label: string, field: keyof Search, options: [value: string, text: string][]): VNode => (
    <label class="field">
      <span class="small soft">{label}</span>
      <select
        value={search[field]}
        onChange={(event) => onChange({ ...search, [field]: event.currentTarget.value })}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <search class="collection-search">
      <label class="field">
        <span class="small soft">Search</span>
        <input
          type="search"
          placeholder="Artist, title, label, year or town"
          maxLength={LONGEST_SEARCH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {menu(
        "Show",
        "show",
        Object.entries(FILTERS).map(([value, { label }]) => [value, label]),
      )}
      {menu("Genre", "genre", [["", "Any"], ...genres.map((genre): [string, string] => [genre, genre])])}
      {menu("Sort by", "sort", Object.entries(SORTS))}
    </search>
  );
}
