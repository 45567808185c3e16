import { hashJson } from "../core/hash.ts";
import type { WeekContent } from "../schema/content.ts";

/** The part of content that a week reads, which a daily freezes along with its plan. */
export function weekContent({ week, rigging, sale }: WeekContent): WeekContent {
  return { week, rigging, sale };
}

const hashes = new WeakMap<object, string>();

/** Names one edition of content, or of a week's part of it. */
export function hashContent(content: WeekContent): string {
  const hash = hashes.get(content) ?? hashJson(content);
  hashes.set(content, hash);
  return hash;
}
