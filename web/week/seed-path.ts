/** Browsers and hosts tidy the slashes and dots out of a path, so a seed that has them goes in the query. */
export function seedPath(typed: string): string {
  const seed = typed.trim();
  return `/s${/\/|^\.+$/.test(seed) ? "?seed=" : "/"}${encodeURIComponent(seed)}`;
}
