import "./depot/depot.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import lines from "../../content/career/screens.json" with { type: "json" };
import { at, byId } from "../../shared/core/lists.ts";
import { counted, dollars, fill } from "../../shared/core/words.ts";
import type { SeasonView } from "../../shared/game/career/seasons-schema.ts";
import { ActionBar, Button, LinkButton } from "../base/ui/button.tsx";
import { Dialog } from "../base/ui/dialog.tsx";
import { Sheet } from "../base/ui/sheet.tsx";
import { play } from "../base/ui/sound.ts";
import { BackToWork, type CareerProps } from "./frame/career-frame.tsx";

function Form({ view, season, send }: CareerProps & { season: SeasonView }): VNode {
  const { trades, heirlooms } = season;
  const { route } = useLocation();
  const [tradeId, setTradeId] = useState(at(trades, 0).id);
  const [picked, setPicked] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const heirloom = heirlooms.find(({ id }) => id === picked) ?? heirlooms[0];
  const { name } = byId(trades, tradeId);
  const start = async (): Promise<void> => {
    if (!(await send({ type: "start-again", tradeId, heirloomId: heirloom?.id }))) return;
    play("stamp");
    route("/career");
  };
  return (
    <>
      <Sheet>
        <h1>Start again</h1>
        <p>{lines.again.premise}</p>
        <fieldset class="depot-field">
          <legend>
            <h2>As a</h2>
          </legend>
          {trades.map((trade) => (
            <label key={trade.id} class="depot-option depot-retainer">
              <input
                type="radio"
                name="trade"
                checked={trade.id === tradeId}
                onChange={() => setTradeId(trade.id)}
              />
              <span class="display">{trade.name}</span> <span class="small">{trade.blurb}</span>
            </label>
          ))}
        </fieldset>
        {heirloom ? (
          <>
            <label class="field">
              Your heirloom
              <select value={heirloom.id} onChange={(event) => setPicked(event.currentTarget.value)}>
                {heirlooms.map(({ id, name: thing }) => (
                  <option key={id} value={id}>
                    {thing}
                  </option>
                ))}
              </select>
            </label>
            <p class="small soft">{heirloom.blurb}</p>
          </>
        ) : (
          <p class="small soft">{lines.again.noHeirloom}</p>
        )}
      </Sheet>
      <ActionBar>
        <LinkButton href="/career">Work on</LinkButton>
        <Button kind="primary" onClick={() => setAsking(true)}>
          Sell the van
        </Button>
      </ActionBar>
      {isAsking && (
        <Dialog title={`Start again as a ${name}?`} onClose={() => setAsking(false)}>
          <p>
            {fill(lines.again.warning, {
              savings: dollars(view.savings),
              ships: counted(view.fleet.ships.length, "ship"),
            })}{" "}
            {view.week && lines.again.midWeek}
          </p>
          <Button kind="danger" onClick={start}>
            Yes, start again
          </Button>
          <Button onClick={() => setAsking(false)}>Keep the van</Button>
        </Dialog>
      )}
    </>
  );
}

export function StartAgain({ view, send }: CareerProps): VNode {
  if (view.season) return <Form view={view} season={view.season} send={send} />;
  return (
    <>
      <h1>Start again</h1>
      <p>{lines.again.finishFirst}</p>
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
