import "./storm.css";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { NightResult, NightView } from "../../../shared/rigging/schema/night.ts";
import { announce } from "../../base/ui/announce.tsx";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { play } from "../../base/ui/sound.ts";
import { type NightProps, Stage } from "../stage/stage.tsx";
import { Aftermath } from "./aftermath.tsx";
import { Lull } from "./lull.tsx";
import { StormLog, spokenSummary } from "./storm-log.tsx";
import type { Storm } from "./storm-scene.ts";
import { StormShow } from "./storm-show.tsx";

interface InvoiceProps extends NightProps {
  storm: Storm;
  result: NightResult;
  report: NonNullable<NightView["report"]>;
}

export function Invoice({ storm, result, report, send, playback, onward }: InvoiceProps): VNode {
  const { sheet } = storm;
  const { won, invoice } = result;
  useEffect(() => {
    play(won ? "win" : "lose");
    announce(`${spokenSummary(storm)} Night ${won ? "won" : "lost"}. ${report.verdict}`);
  }, []);
  const putAway = async (): Promise<void> => {
    if (await send({ type: "next" })) play("cash");
  };
  return (
    <Stage kind="paper" picture={<Aftermath storm={storm} light="dawn" />}>
      <Sheet edge={won ? "green" : "red"} class="storm-invoice">
        <div>
          <p class={won ? "stamp good" : "stamp bad"}>{won ? "Won" : "Lost"}</p>
          <p class="eyebrow">
            Invoice · night {sheet.night} of {sheet.nightCount}
          </p>
          <h1>{report.headline}</h1>
        </div>
        <p>{report.verdict}</p>
        <Rows>
          {report.lines.map(({ id, label, note, amount }) => (
            <Row
              key={id}
              label={label}
              note={note}
              value={amount ?? 0}
              tone={amount ? (amount < 0 ? "bad" : undefined) : "soft"}
            />
          ))}
          <Row label="Paid" value={invoice.pay} total />
          <Row label="Opening wallet" value={report.opening} />
          <Row label="Spent on the rig" value={-invoice.spent} />
          {report.writtenOff > 0 && (
            <Row label="Written off" note="more than you had" value={report.writtenOff} />
          )}
          <Row label="Wallet" value={invoice.wallet} total />
        </Rows>
      </Sheet>
      <StormLog storm={storm} onReplay={playback.replay} />
      <ActionBar>
        <Button kind="primary" onClick={putAway}>
          {onward}
        </Button>
      </ActionBar>
    </Stage>
  );
}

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
