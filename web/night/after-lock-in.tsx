import "./storm/storm.css";
import type { VNode } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Watching } from "../base/api/send.ts";
import { Dawn } from "./dawn/dawn.tsx";
import type { NightProps } from "./stage/playback.ts";
import { Head, usePicture } from "./stage/stage.tsx";
import { KnockOff } from "./storm/knock-off.tsx";
import { Lull } from "./storm/lull.tsx";
import { isQuiet, RIDE } from "./storm/moves.ts";
import { pausePainter } from "./storm/paint-storm.ts";
import { type Storm, stormOf } from "./storm/storm-scene.ts";
import { StormShow } from "./storm/storm-show.tsx";
import { lookOf } from "./yard/looks.ts";

interface QuietLullProps extends Pick<NightProps, "send"> {
  storm: Storm;
  onRefused: () => void;
}

/** A lull with nothing to decide lasts as long as the server takes to answer. */
function QuietLull({ storm, send, onRefused }: QuietLullProps): VNode {
  const painter = useMemo(() => pausePainter(storm), [storm]);
  usePicture({ light: lookOf(storm.sheet).light, label: "The yard, in the lull", painter, restless: true });
  useEffect(() => {
    void send({ type: "lull", move: RIDE, overtime: false, ladder: true }).then(
      (done) => done || onRefused(),
    );
  }, []);
  return <Head title="The lull" line="All four are holding." />;
}

/** The storm while it plays, and then the lull, the knock-off or the dawn that it has led to. */
export function AfterLockIn(props: NightProps): VNode | null {
  const { view, playback, send } = props;
  const { sheet, lull, knockOff, result, report } = view;
  const storm = useMemo(() => stormOf(view), [view]);
  const [mustAsk, setMustAsk] = useState(useContext(Watching));
  if (!storm) return null;
  const { fromStep, finish } = playback;
  if (fromStep !== null) return <StormShow key={fromStep} storm={storm} fromStep={fromStep} onEnd={finish} />;
  if (result && report) return <Dawn {...props} storm={storm} result={result} report={report} />;
  if (knockOff && sheet.stakes)
    return (
      <KnockOff key={knockOff.squalls} {...props} storm={storm} knockOff={knockOff} stakes={sheet.stakes} />
    );
  if (!lull) return null;
  if (mustAsk || !isQuiet(sheet, lull)) return <Lull {...props} storm={storm} lull={lull} />;
  return <QuietLull storm={storm} send={send} onRefused={() => setMustAsk(true)} />;
}
