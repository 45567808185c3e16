import { type Lazy, lazy } from "../../base/ui/waiting.tsx";
import type { WeekSheetProps } from "./week-sheet.tsx";

/** Opened from the poster's strip and from the bar, and fetched when it first is. */
export const WeekSheet: Lazy<WeekSheetProps> = lazy(
  async () => (await import("./week-sheet.tsx")).WeekSheet,
  () => null,
);
