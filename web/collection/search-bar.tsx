import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FILTERS, LONGEST_SEARCH, type Search, SORTS } from "./search.ts";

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
