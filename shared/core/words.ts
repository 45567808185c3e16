/** Fills the `{name}` gaps in a line of content. A gap with no value is a bug in the content. */
export function fill(line: string, values: Readonly<Record<string, string | number>>): string {
  return line.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`No value for {${name}} in "${line}"`);
    return String(value);
  });
}

/** 1234567 as "1,234,567", whatever the locale. */
export function thousands(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "$1,250" or "−$12". */
export function dollars(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${thousands(Math.abs(amount))}`;
}

/** "1 crate" or "3 crates". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${thousands(count)} ${count === 1 ? one : many}`;
}

/** "a", "a and b" or "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
