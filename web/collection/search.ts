import type { CollectionQuery } from "../../shared/api/belongings.ts";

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

export function makeLink({ q, sort, show, genre }: Search): string {
  const changed = { sort: sort === EVERYTHING.sort ? "" : sort, show: show === EVERYTHING.show ? "" : show };
  return `/collection${queryOf({ q, ...changed, genre })}`;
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
