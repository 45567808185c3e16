import "./crate.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { at, byId } from "../../../shared/core/lists.ts";
import { cluesFitted } from "../../../shared/sale/clues.ts";
import type { MarketView, SleeveView } from "../../../shared/sale/schema/view.ts";
import { recall, remember, remembered } from "../../base/remembered.ts";
import { Button } from "../../base/ui/button.tsx";
import { Hint, hasSeenHint } from "../../base/ui/hint.tsx";
import { play } from "../../base/ui/sound.ts";
import { ClueMark, Priced, TrackLine } from "./counter.tsx";
import type { MarketProps } from "./place.ts";
import { Riffle } from "./riffle.tsx";

export const spreadOut = remembered("spread-crates", true);

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const IN_HAND = "sleeve-in-hand";

/** Ids repeat from week to week, so the title goes with it. */
const markOf = ({ id, record }: SleeveView): string => `${id} ${record.title}`;

/** Tracks come first, and then whatever wears a mark. It goes only by what is on show. */
function frontFirst({ crate, paper }: MarketView): SleeveView[] {
  const pull = ({ track, want, ticket, record }: SleeveView): number =>
    track ? 4 : want || ticket ? 3 : cluesFitted(record, paper.clues).length;
  return crate?.sleeves.toSorted((a, b) => pull(b) - pull(a)) ?? [];
}

interface InHand {
  sleeves: SleeveView[];
  index: number;
  pick: (index: number) => void;
}

/** The crate in hand and the sleeve picked from it, which a reload goes back to. Nothing moves when one is bought. */
export function useCrateInHand(view: MarketView): InHand | null {
  const { crate } = view;
  const order = useMemo(() => frontFirst(view), [crate?.id]);
  const [picked, setPicked] = useState(() => recall(IN_HAND, ""));
  if (!crate) return null;
  return {
    sleeves: order.map(({ id }) => byId(crate.sleeves, id)),
    index: Math.max(0, order.map(markOf).indexOf(picked)),
    pick: (index) => {
      const mark = markOf(at(order, index));
      setPicked(mark);
      remember(IN_HAND, mark);
    },
  };
}

type CrateProps = MarketProps & InHand;

export function Crate(props: CrateProps): VNode {
  const { view, sleeves, index, pick } = props;
  const flip = (by: number): void => {
    if (sleeves[index + by]) pick(index + by);
    play(sleeves[index + by] ? "flip" : "refuse");
  };
  useArrowKeys(flip);
  return (
    <>
      <h2 class="unseen">The {view.crate?.genre} crate</h2>
      {sleeves.some(({ track }) => track) && !hasSeenHint("sleeve-tracks") ? (
        <Hint key="tracks" id="sleeve-tracks">
          Bag a record with a track and it plays in the van, bending a rule for the rest of the week.
        </Hint>
      ) : (
        <Hint id="guide-bands">A marked sleeve fits the paper's clue. If it's cheap, look it up.</Hint>
      )}
      {spreadOut.value ? <Spread {...props} /> : <Riffle sleeves={sleeves} index={index} flip={flip} />}
      <CrateNotes view={view} />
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
        <ClueMark count={1} /> Might be a gem if it's cheap: label <b>{clues?.label}</b> or year{" "}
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

function Spread({ view, stereo, sleeves, index, pick }: CrateProps): VNode {
  useEffect(() => {
    document.querySelector(".sale-spread [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [index]);
  return (
    <div class="sale-spread">
      {sleeves.map((sleeve, place) => (
        <button
          key={sleeve.id}
          type="button"
          class={sleeve.track && "with-track"}
          aria-pressed={place === index}
          onClick={() => {
            pick(place);
            play("flip");
          }}
        >
          <Priced sleeve={sleeve} clues={view.paper.clues} />
          <TrackLine sleeve={sleeve} stereo={stereo} />
        </button>
      ))}
    </div>
  );
}
