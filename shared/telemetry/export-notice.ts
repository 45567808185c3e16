/** The last line of an export that failed part of the way through. Whatever reads one looks for it. */
export const EXPORT_FAILED = "error: export-failed: this export stopped early and is not complete";

/** Any line counts, since exports get joined, sorted and saved again with blank rows under them. */
export function isCutShort(text: string): boolean {
  return new RegExp(`^[\\t ",;|]*${EXPORT_FAILED}`, "m").test(text);
}
