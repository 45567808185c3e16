import type { VNode } from "preact";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { dollars, listed } from "../../../shared/core/words.ts";
import type { MarketView } from "../../../shared/sale/schema/view.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Hint } from "../../base/ui/hint.tsx";
import type { MarketProps } from "./place.ts";
import { ShopLine, StreetMap } from "./street-map.tsx";
import "./paper.css";

export function PaperScreen({ view, send, strip }: MarketProps): VNode {
  const { paper, shops } = view;
  const comingRoster = view.isSale ? null : paper.sale?.roster;
  return (
    <>
      <Hint id="records-score">
        Records add their worth to your score. Buy under it, and keep cash for tonight's rig.
      </Hint>
      <article class="sale-paper stack">
        <header>
          <p class="sale-masthead">{paper.masthead}</p>
          <p class="sale-dateline small">
            <b>{WEEKDAYS[paper.day]}</b> {paper.filler}
          </p>
          <h1 class={view.isSale ? "bad" : ""} tabIndex={-1}>
            {paper.headline}
          </h1>
          <p>
            {comingRoster &&
              `${listed(comingRoster.map((shop) => `${shop.name} (${shop.percentOff}% off)`))}. `}
            {paper.standfirst}
          </p>
        </header>
        {strip && (
          <section class="stack sale-outlook">
            <h2>The week's weather</h2>
            {strip}
            <p class="small soft">
              Every crate holds a track or two for the van. Dig for the nights to come.
            </p>
          </section>
        )}
        {paper.clues && <Tips view={view} clue={paper.clues.text} />}
        {shops.length > 0 && (
          <section class="stack">
            <h2>Where to dig</h2>
            <StreetMap view={view} />
            {shops.map((shop) => (
              <ShopLine key={shop.id} view={view} shop={shop} />
            ))}
            <p class="small soft">
              You start at {shops.find(({ walk }) => !walk)?.name}. A crate takes one block of the day, and
              the map shows each walk.
              {view.isSale && " Arrive in the striped hours and half the red tickets have gone."}
            </p>
          </section>
        )}
      </article>
      <ActionBar>
        <Button kind="primary" onClick={() => send({ type: view.here ? "start-digging" : "go-home" })}>
          {view.here ? "Start digging" : "Put the paper down"}
        </Button>
      </ActionBar>
    </>
  );
}

function Tips({ view, clue }: { view: MarketView; clue: string }): VNode {
  const { wants, wantBonus, fullListBonus } = view.bag;
  return (
    <section class="stack">
      <h2>Gems about</h2>
      <p>{clue}</p>
      <h2>
        Your want list{" "}
        <small class="soft">
          +{dollars(wantBonus)} a line, +{dollars(fullListBonus)} for the lot
        </small>
      </h2>
      {wants.map(({ id, text, filled }) => (
        <p key={id}>
          <b>{text}.</b> {filled ? "In the bag." : view.paper.hints.find(({ wantId }) => wantId === id)?.text}
        </p>
      ))}
    </section>
  );
}
