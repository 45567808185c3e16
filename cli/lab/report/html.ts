import type { Table } from "../words.ts";

/** Markup that is safe to put in a page as it is. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Html | string | number | null | readonly Part[];

function markup(part: Part): string {
  if (part instanceof Html) return part.text;
  if (typeof part === "object") return part?.map(markup).join("") ?? "";
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every value stays text, unless it is itself `Html`. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((text, index) => text + markup(parts[index] ?? null)).join(""));
}

/** A table whose first column names its rows. It scrolls sideways by itself on a narrow screen. */
export function tableOf(
  label: string,
  { headings, rows }: Pick<Table, "headings"> & { rows: readonly (readonly Part[])[] },
): Html {
  const line = ([name = null, ...cells]: readonly Part[]): Html =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroll" tabindex="0" role="region" aria-label="${label}"><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table></div>`;
}

export function notes(lines: readonly string[]): Html {
  return html`${lines.map((line) => html`<p class="note">${line}</p>`)}`;
}
