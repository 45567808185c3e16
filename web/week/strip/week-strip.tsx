import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Lazy, lazy } from "../../base/ui/waiting.tsx";
import { type StripProps, Tiles } from "./tiles.tsx";
import type { WeekSheetProps } from "./week-sheet.tsx";

export const WeekSheet: Lazy<WeekSheetProps> = lazy(
  async () => (await import("./week-sheet.tsx")).WeekSheet,
  () => null,
);

/** Every night of a Standard week as a small picture, which opens to that night's card. */
export function WeekStrip({ view, suspense }: StripProps): VNode | null {
  const [night, setNight] = useState<number | null>(null);
  if (!view.strip) return null;
  return (
    <>
      <Tiles view={view} suspense={suspense} onPick={setNight} />
      {night !== null && (
        <WeekSheet view={view} suspense={suspense} night={night} onClose={() => setNight(null)} />
      )}
    </>
  );
}
