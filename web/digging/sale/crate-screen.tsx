import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { MarketView, SleeveView } from "../../../shared/sale/schema/view.ts";
import { recall, remember, remembered } from "../../base/remembered.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Hint } from "../../base/ui/hint.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import { BagButton, Digging } from "./bag.tsx";
import { timeIn } from "./clock.tsx";
import { Counter, Priced } from "./counter.tsx";
import type { PlaceProps } from "./place.ts";
import "./crate.css";

/** A drag this long turns a sleeve. One under the slop is a tap, which turns it too. */
const SWIPE_PX = 36;
const TAP_SLOP_PX = 8;
const SLEEVES_BEHIND = 5;

interface RiffleProps {
  sleeves: SleeveView[];
  index: number;
  flip: (by: number) => void;
}

/** The sleeves standing in their crate. The front one tips forward under the finger. */
export function Riffle({ sleeves, index, flip }: RiffleProps): VNode {
  const [drag, setDrag] = useState<{ fromX: number; byPx: number } | null>(null);
  const release = ({ clientX }: PointerEvent): void => {
    setDrag(null);
    if (!drag) return;
    const byPx = clientX - drag.fromX;
    if (byPx > SWIPE_PX) flip(-1);
    else if (byPx < -SWIPE_PX || Math.abs(byPx) < TAP_SLOP_PX) flip(1);
  };
  return (
    <div
      class="sale-riffle"
      data-dragging={drag !== null}
      style={{ "--tip": `${Math.max(-60, Math.min(8, (drag?.byPx ?? 0) / 2))}deg` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ fromX: event.clientX, byPx: 0 });
      }}
      onPointerMove={({ clientX }) => drag && setDrag({ ...drag, byPx: clientX - drag.fromX })}
      onPointerUp={release}
      onPointerCancel={() => setDrag(null)}
    >
      {sleeves.map((sleeve, place) => {
        const depth = place - index;
        if (depth < -1 || depth > SLEEVES_BEHIND) return null;
        return (
          <div key={sleeve.id} data-depth={depth} aria-hidden={depth !== 0} style={{ "--depth": depth }}>
            <Priced sleeve={sleeve} />
          </div>
        );
      })}
    </div>
  );
}

const spreadOut = remembered("spread-crates", false);

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type CrateProps = PlaceProps & { crate: NonNullable<MarketView["crate"]> };

const IN_HAND = "sleeve-in-hand";

/** Ids repeat from week to week, so the title goes with it. */
const markOf = ({ id, record }: SleeveView): string => `${id} ${record.title}`;

/** A reload goes back to the sleeve that was showing. */
function placeIn({ sleeves }: CrateProps["crate"]): number {
  const inHand = recall(IN_HAND, "");
  return Math.max(
    0,
    sleeves.findIndex((sleeve) => markOf(sleeve) === inHand),
  );
}

export function CrateScreen({ view, send, turnTo, crate }: CrateProps): VNode {
  const { sleeves } = crate;
  const [index, setIndex] = useState(() => placeIn(crate));
  useEffect(() => remember(IN_HAND, markOf(at(sleeves, index))), [index]);
  const isLast = index === sleeves.length - 1;
  const flip = (by: number): void => {
    setIndex((from) => (sleeves[from + by] ? from + by : from));
    play(sleeves[index + by] ? "flip" : "refuse");
  };
  useArrowKeys(flip);
  return (
    <>
      <Digging view={view}>
        <div class="sale-head">
          <Button onClick={() => turnTo("shop")}>
            <Icon name="left" /> Shop
          </Button>
          <h1 class="sale-crate-name" tabIndex={-1}>
            {crate.genre} <small>{timeIn(view, 0)}</small>
          </h1>
          <BagButton view={view} />
        </div>
        <CrateNotes view={view} />
        <Hint id="guide-bands">
          Worth is the middle of the guide band. Look up cheap ones that fit the clue.
        </Hint>
        {spreadOut.value ? (
          <Spread sleeves={sleeves} index={index} onPick={setIndex} />
        ) : (
          <div class="sale-box">
            <Riffle sleeves={sleeves} index={index} flip={flip} />
            <div class="sale-wood">
              <Button aria-disabled={index === 0} onClick={() => flip(-1)}>
                <Icon name="left" /> Back
              </Button>
              <b class="sale-tape">
                {index + 1} of {sleeves.length}
              </b>
              <Button onClick={() => (isLast ? turnTo("shop") : flip(1))}>
                {isLast ? "Done" : "Flip"} <Icon name={isLast ? "tick" : "right"} />
              </Button>
            </div>
          </div>
        )}
      </Digging>
      <ActionBar>
        <Counter view={view} send={send} sleeve={at(sleeves, index)} />
      </ActionBar>
    </>
  );
}

function useArrowKeys(flip: (by: number) => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = KEY_STEPS[event.key];
      // A replay's slider and a dialog's choices have their own use for the arrows.
      const isTaken = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
      if (!step || event.altKey || event.metaKey || isTaken) return;
      event.preventDefault();
      flip(step);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function CrateNotes({ view: { paper } }: { view: MarketView }): VNode {
  const { clues } = paper;
  return (
    <div class="sale-head">
      <p class="sale-clipping small">
        Might be a gem: cheap, label <b>{clues?.label}</b> or year{" "}
        <b>
          {clues?.fromYear}–{clues?.toYear}
        </b>
      </p>
      <Button
        data-cycles
        onClick={() => {
          spreadOut.value = !spreadOut.value;
        }}
      >
        {spreadOut.value ? "Stack up" : "Spread out"}
      </Button>
    </div>
  );
}

function Spread(props: { sleeves: SleeveView[]; index: number; onPick: (index: number) => void }): VNode {
  useEffect(() => {
    document.querySelector(".sale-spread [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [props.index]);
  return (
    <div class="sale-spread">
      {props.sleeves.map((sleeve, place) => (
        <button
          key={sleeve.id}
          type="button"
          aria-pressed={place === props.index}
          onClick={() => props.onPick(place)}
        >
          <Priced sleeve={sleeve} />
          <small>
            {sleeve.record.label} {sleeve.record.year}
            {sleeve.value && <b> worth {dollars(sleeve.value.worth)}</b>}
          </small>
        </button>
      ))}
    </div>
  );
}
