/** The last line of an export that failed part of the way through. Whatever reads one looks for it. */
export const EXPORT_FAILED = "error: export-failed: this export stopped early and is not complete";

export function isCutShort(text: string): boolean {
  return text.trimEnd().split("\n").at(-1)?.replace(/^"/, "").startsWith(EXPORT_FAILED) ?? false;
}
