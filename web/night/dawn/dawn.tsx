import "./dawn.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sumBy } from "../../../shared/core/lists.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { NightResult, NightView } from "../../../shared/rigging/schema/night.ts";
import { announce } from "../../base/ui/announce.tsx";
import { ActionBar, Button, IconButton } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { play } from "../../base/ui/sound.ts";
import type { NightProps } from "../stage/playback.ts";
import { Speech } from "../stage/speech.tsx";
import { Dock, Head, usePicture } from "../stage/stage.tsx";
import { dawnPainter } from "../storm/paint-storm.ts";
import { StormLog, spokenSummary } from "../storm/storm-log.tsx";
import type { Storm } from "../storm/storm-scene.ts";
import { Takings, useCountUp } from "./takings.tsx";
import { tellingOf } from "./telling.ts";

interface Settled {
  result: NightResult;
  report: NonNullable<NightView["report"]>;
}

export function Invoice({ result: { won, invoice }, report }: Settled): VNode {
  return (
    <Sheet edge={won ? "green" : "red"}>
      <p>{report.verdict}</p>
      <Rows>
        {report.lines.map(({ id, of, label, note, amount }) => (
          <Row
            key={`${id}${of}`}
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
      {report.credits?.map(({ name, text, saved }) => (
        <p key={name} class="small">
          {text} {saved > 0 && <b class="good">Saved {dollars(saved)}.</b>}
        </p>
      ))}
    </Sheet>
  );
}

/** The pay counts up over the yard, and the client has a word about it. */
export function Dawn(props: NightProps & Settled & { storm: Storm }): VNode {
  const { storm, result, report, send, playback, onward, foe } = props;
  const { sheet } = storm;
  const { won, invoice, health, cornersHeld } = result;
  const [showsInvoice, setShowsInvoice] = useState(false);
  const { stamp, tone, word } = useMemo(() => tellingOf(storm, result), [storm]);
  const painter = useMemo(() => dawnPainter(storm, won ? "pleased" : "glum"), [storm]);
  const light = hasTrait(sheet.forecast, "daylight") ? "sunset" : "dawn";
  usePicture({ light, painter, label: `The yard afterwards, with the garden at ${health}` });
  // What was missed is worth a line if it was on offer tonight, but not a refund or a clean site that never was.
  // A lost night misses everything, and the wreck says so better.
  const lines = report.lines.filter(({ id, amount }) => amount || (won && !["refund", "clean"].includes(id)));
  const best = report.credits?.[0];
  const count = useCountUp(lines);
  const paid = sumBy(lines.slice(0, count), ({ amount }) => amount ?? 0);
  useEffect(() => {
    play(won ? "win" : "lose");
    announce(
      `${spokenSummary(storm, health)} Night ${won ? "won" : "lost"}. ${report.verdict} Paid ${dollars(invoice.pay)}.`,
    );
  }, []);
  const putAway = (): void => {
    play("cash");
    void send({ type: "next" });
  };
  return (
    <>
      <Head
        title={foe ? `${won ? "You beat" : "Lost to"} ${foe}` : report.headline}
        line={`Night${sheet.nightCount > 1 ? ` ${sheet.night}` : ""} ${won ? "won" : "lost"} · garden ${health}${result.cause === "exposed" && !sheet.beyondSaving ? ", needed 50" : ""} · ${counted(cornersHeld, "corner")} held${!won && cornersHeld < 3 ? ", needed 3" : ""}`}
        aside={<IconButton icon="sheet" label="Invoice" onClick={() => setShowsInvoice(true)} />}
      >
        <p class="stage-line dawn-verdict">{report.verdict}</p>
      </Head>
      <Takings storm={storm} lines={lines} count={count} />
      <Dock>
        {best && best.saved > 0 && (
          <p class="stage-line good">
            {best.text} <b>Saved {dollars(best.saved)}.</b>
          </p>
        )}
        {sheet.client && <Speech sheet={sheet}>{word}</Speech>}
        <div class="dawn-total">
          <p class="display">
            {dollars(paid)} <small>less {dollars(invoice.spent)} for the rig</small>
          </p>
          {count === lines.length && (
            <p class={`stamp ${tone}${stamp.endsWith("kN") ? " as-written" : ""}`}>{stamp}</p>
          )}
        </div>
        <ActionBar>
          <Button kind="primary" onClick={putAway}>
            {onward}
          </Button>
        </ActionBar>
      </Dock>
      {showsInvoice && (
        <Dialog
          title={sheet.nightCount > 1 ? `Invoice · night ${sheet.night} of ${sheet.nightCount}` : "Invoice"}
          onClose={() => setShowsInvoice(false)}
        >
          <Invoice result={result} report={report} />
          <StormLog storm={storm} onReplay={playback.replay} />
        </Dialog>
      )}
    </>
  );
}
