import "./stereo.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { range } from "../../../shared/core/lists.ts";
import { listed } from "../../../shared/core/words.ts";
import type { PlayTrack, StereoView } from "../../../shared/game/week/schema.ts";
import type { Send } from "../../base/api/send.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { pulse } from "./pulse.ts";
import { areSpeakersOn } from "./speakers.ts";

// Emblems come with the storm's code. The first screen has a note in their place.
const Tape = lazy(
  async () => (await import("../../base/ui/tape.tsx")).Tape,
  () => null,
);

const StereoSheet = lazy(
  async () => (await import("./stereo-sheet.tsx")).StereoSheet,
  () => null,
);

const Music = lazy(
  async () => (await import("./music.ts")).Music,
  () => null,
);

interface StereoProps {
  stereo: StereoView;
  /** Without it the stereo is only looked at. */
  send?: Send<PlayTrack> | undefined;
  /** The music is turned down under a storm. */
  ducked?: boolean | undefined;
  isFirstScreen?: boolean;
}

/** A chip that shows what plays, and opens the stereo. It opens by itself for a track bought with no slot free. */
export function Stereo({ stereo, send, ducked = false, isFirstScreen }: StereoProps): VNode {
  const { slots, playing, spare, glovebox } = stereo;
  const [sheet, setSheet] = useState<{ incoming: string | null } | null>(null);
  const owned = [...playing, ...spare].map(({ id }) => id);
  const ownedBefore = useRef(owned);
  useEffect(() => {
    const bought = spare.find(({ id }) => !ownedBefore.current.includes(id));
    ownedBefore.current = owned;
    if (bought && send && stereo.canChange) setSheet({ incoming: bought.id });
  }, [owned.join()]);
  useEffect(
    () => () => {
      pulse.value = null;
    },
    [],
  );
  const hasTape = Boolean(send) && glovebox.length > 0;
  const names = listed(playing.map(({ name }) => name)) || "nothing playing";
  return (
    <>
      <button
        type="button"
        class={hasTape ? "stereo-chip waiting-tape" : "stereo-chip"}
        aria-label={`Stereo: ${names}${hasTape ? ". A tape is waiting in the glovebox" : ""}`}
        aria-haspopup="dialog"
        onClick={() => setSheet({ incoming: null })}
      >
        {range(slots).map((slot) => {
          const track = playing[slot];
          const beat = pulse.value?.track === track?.id && pulse.value?.beat;
          return (
            <i key={`${track?.id ?? slot} ${beat}`} class={beat ? "paying" : undefined}>
              {track && (isFirstScreen ? <Icon name="note" /> : <Tape genre={track.genre} />)}
            </i>
          );
        })}
      </button>
      {areSpeakersOn() && playing.length > 0 && (
        <Music genres={playing.map(({ genre }) => genre)} ducked={ducked} />
      )}
      {sheet && <StereoSheet stereo={stereo} send={send} {...sheet} onClose={() => setSheet(null)} />}
    </>
  );
}
