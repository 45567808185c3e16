import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTrack, StereoView, WeekView } from "../../../shared/game/week/schema.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import type { Send } from "../../base/api/send.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Hint, hasSeenHint } from "../../base/ui/hint.tsx";
import { putOn, Swap, TrackList } from "../stereo/stereo-sheet.tsx";
import { WeekStrip } from "../strip/week-strip.tsx";

interface GloveboxProps {
  view: WeekView;
  stereo: StereoView;
  send: Send<PlayTrack>;
  onPutOff: () => void;
}

/** One of three tapes, picked with the nights ahead in sight. */
export function Glovebox({ view, stereo, send, onPutOff }: GloveboxProps): VNode {
  const { slots, playing, glovebox } = stereo;
  const [wanted, setWanted] = useState<Track | null>(null);
  return (
    <Dialog title="The glovebox" onClose={onPutOff}>
      {wanted ? (
        <Swap track={wanted} playing={playing} send={send} onDone={() => setWanted(null)} />
      ) : (
        <>
          <Hint id="tracks">
            A track bends one rule for the rest of the week. Take the tape that suits the nights ahead.
          </Hint>
          {hasSeenHint("tracks") && <p class="soft small">Take one tape for the rest of the week.</p>}
          <WeekStrip view={view} />
          <TrackList
            label="Tapes"
            tracks={glovebox}
            onPick={(track) => (playing.length < slots ? void putOn(send, track) : setWanted(track))}
          />
          <Button kind="quiet" onClick={onPutOff}>
            Decide later
          </Button>
        </>
      )}
    </Dialog>
  );
}
