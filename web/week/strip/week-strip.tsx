import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { WeekSheet } from "./lazy-sheet.ts";
import { type StripProps, Tiles } from "./tiles.tsx";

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
