/** A browser would read a seed of one or two dots as a step along the path, so those get a space to be trimmed. */
export function seedPath(typed: string): string {
  const seed = typed.trim();
  return `/s/${encodeURIComponent(/^\.\.?$/.test(seed) ? `${seed} ` : seed)}`;
}
