import "./storm.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { NightProps } from "../night/night-screen.tsx";
import { Invoice } from "./invoice.tsx";
import { Lull } from "./lull.tsx";
import { StormShow } from "./storm-show.tsx";

/** The storm while it plays, and then the lull or the invoice that it has led to. */
export function AfterLockIn(props: NightProps): VNode | null {
  const { view, playback } = props;
  const { sheet, rig, timeline, lull, result, report } = view;
  const storm = useMemo(
    () => rig && timeline && { sheet, rig, timeline, answer: result?.lull ?? null },
    [view],
  );
  if (!storm) return null;
  const { fromStep, finish } = playback;
  if (fromStep !== null)
    return <StormShow key={view.phase} storm={storm} fromStep={fromStep} onEnd={finish} />;
  if (result && report) return <Invoice {...props} storm={storm} result={result} report={report} />;
  return lull && <Lull {...props} storm={storm} lull={lull} />;
}
