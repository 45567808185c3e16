import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { range } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { StereoView } from "../../../shared/game/week/schema.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import { cluesFitted } from "../../../shared/sale/clues.ts";
import type { Clues } from "../../../shared/sale/schema/town.ts";
import type { MarketView, SleeveView } from "../../../shared/sale/schema/view.ts";
import { unanswered } from "../../base/api/send.ts";
import { toast } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import { Tape } from "../../base/ui/tape.tsx";
import { signed } from "../../base/ui/words.ts";
import { Sleeve, Sticker } from "../sleeve/sleeve.tsx";
import { Starred } from "./bag.tsx";
import type { MarketProps } from "./place.ts";
import "./counter.css";

/** One glass for each of the paper's clues that a record fits. */
export function ClueMark({ count }: { count: number }): VNode {
  return (
    <span class={count > 1 ? "sale-clue both" : "sale-clue"}>
      {range(count).map((clue) => (
        <Icon key={clue} name="search" />
      ))}
    </span>
  );
}

/** A sleeve as it sits in a shop, with its price on. Given the clues, it also shows its gain or else its fit. */
export function Priced({ sleeve, clues }: { sleeve: SleeveView; clues?: Clues | null }): VNode {
  const { record, price, value, bagged } = sleeve;
  const fits = clues && !value ? cluesFitted(record, clues).length : 0;
  return (
    <span class="sale-priced">
      <Sleeve record={record} />
      <Sticker price={price} ticket={sleeve.ticket} />
      <span class="sale-marks">
        {fits > 0 && (
          <>
            <ClueMark count={fits} />
            <span class="unseen">, fits {fits > 1 ? "both clues" : "a clue"}</span>
          </>
        )}
        {clues && value && !bagged && (
          <b class={value.worth > price ? "sale-gain" : "sale-gain loss"}>
            <span class="unseen">, gains </span>
            {signed(value.worth - price)}
          </b>
        )}
        {sleeve.want && <Starred>Wanted</Starred>}
      </span>
      {sleeve.bagged && (
        <span class={sleeve.bagged.gem ? "stamp gem" : "stamp"}>
          {sleeve.bagged.gem ? "A gem!" : "Bagged"}
        </span>
      )}
    </span>
  );
}

function whereItGoes(id: string, stereo: StereoView | undefined): string {
  const has = (tracks: Track[] = []): boolean => tracks.some((track) => track.id === id);
  if (has(stereo?.playing)) return "Playing in the van";
  if (has(stereo?.spare)) return "Already in the van";
  return stereo && stereo.playing.length >= stereo.slots ? "Track · swaps for one" : "Track";
}

/** What a record would play in the van. */
export function TrackLine({
  sleeve,
  stereo,
}: Pick<MarketProps, "stereo"> & { sleeve: SleeveView }): VNode | null {
  const { track, record } = sleeve;
  if (!track) return null;
  return (
    <span class="sale-track small">
      <span>
        <b class="display">
          <Tape genre={record.genre} /> {track.name}
        </b>{" "}
        <span class="eyebrow">{whereItGoes(track.id, stereo)}</span>
      </span>{" "}
      {track.blurb}
    </span>
  );
}

export function WorthLine({ sleeve: { value, price } }: { sleeve: SleeveView }): VNode {
  if (!value) return <span class="sale-worth soft">Guide not looked up</span>;
  const { guide, worth } = value;
  return (
    <span class="sale-worth">
      {guide ? `Guide ${dollars(guide.low)}–${guide.high}` : "Not in the guide"}{" "}
      <b class="display">
        worth {dollars(worth)} <span class={worth > price ? "good" : "bad"}>({signed(worth - price)})</span>
      </b>
    </span>
  );
}

function Advice({ view, sleeve }: { view: MarketView; sleeve: SleeveView }): VNode {
  const { bagged, barred, want } = sleeve;
  const left = view.wallet - sleeve.price;
  const bonus = bagged?.bonus ?? want?.bonus;
  const eatsRig = !barred && view.rigCost !== null && left < view.rigCost;
  return (
    <p class="small">
      {Boolean(bonus) && <Starred>Want list {signed(bonus ?? 0)}</Starred>}{" "}
      {barred && !bagged && barred.message}
      {eatsRig && (
        <b class="warn">
          Leaves {dollars(left)}. Tonight's rig is about {dollars(view.rigCost ?? 0)}.
        </b>
      )}
    </p>
  );
}

interface CounterProps extends MarketProps {
  sleeve: SleeveView;
  /** For a sleeve whose track is not written beside it. */
  showsTrack?: boolean;
}

/** What is known of one record, and the two things that can be done with it. */
export function Counter({ view, stereo, send, sleeve, showsTrack }: CounterProps): VNode {
  const { id: recordId, record, barred } = sleeve;
  const canLookUp = !sleeve.value && view.lookUpsLeft > 0;
  const fits = cluesFitted(record, view.paper.clues);
  const isBagged =
    sleeve.bagged || unanswered.value.some((it) => it.type === "bag-record" && it.recordId === recordId);
  return (
    <div class="sale-counter">
      <div aria-live="polite" aria-atomic="true">
        <p class="sale-caption small">
          <span>
            <b>{record.title}</b>
            <span class="unseen">
              , by {record.artist}. {sleeve.ticket && "Red ticket,"} {dollars(sleeve.price)}.{" "}
              {sleeve.bagged && "Bagged."}
            </span>
          </span>{" "}
          <span>
            {record.genre} · {fits.includes("label") ? <mark>{record.label}</mark> : record.label} ·{" "}
            {fits.includes("year") ? <mark>{record.year}</mark> : record.year}
          </span>
        </p>
        <WorthLine sleeve={sleeve} />
        {showsTrack && <TrackLine sleeve={sleeve} stereo={stereo} />}
        <Advice view={view} sleeve={sleeve} />
      </div>
      <Button aria-disabled={!canLookUp} onClick={() => canLookUp && send({ type: "look-up", recordId })}>
        Look up <small>{view.lookUpsLeft} left</small>
      </Button>
      <Button
        kind="primary"
        aria-disabled={barred !== null}
        onClick={() => barred || send({ type: "bag-record", recordId })}
      >
        {isBagged ? "In the bag" : `Bag it · ${dollars(sleeve.price)}`}
      </Button>
    </div>
  );
}

/** Rings up each record as it lands in the bag. */
export function useTillSound({ bag }: MarketView): void {
  const heard = useRef(bag.finds.length);
  useEffect(() => {
    const find = bag.finds[heard.current];
    heard.current = bag.finds.length;
    if (!find) return;
    play(find.gem ? "win" : "cash");
    if (find.gem) toast(`A gem: ${dollars(find.paid)} for a record worth ${dollars(find.worth)}.`);
  }, [bag.finds.length]);
}
