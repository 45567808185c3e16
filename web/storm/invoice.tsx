import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { NightResult, NightView } from "../../shared/rigging/schema/night.ts";
import type { NightProps } from "../night/night-screen.tsx";
import { Stage } from "../night/stage.tsx";
import { announce } from "../ui/announce.tsx";
import { ActionBar, Button } from "../ui/button.tsx";
import { Row, Rows, Sheet } from "../ui/sheet.tsx";
import { play } from "../ui/sound.ts";
import { Aftermath } from "./aftermath.tsx";
import { StormLog, spokenSummary } from "./storm-log.tsx";
import type { Storm } from "./storm-scene.ts";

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
          <Row label="Spent on the rig" value={-invoice.spent} />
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
