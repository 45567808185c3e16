import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTrack, StereoView, WeekView } from "../../../shared/game/week/schema.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import type { Send } from "../../base/api/send.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { putOn, SpeakerSwitch, Swap, TrackList } from "../stereo/stereo-sheet.tsx";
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
          <p class="small">
            Take one tape. Its <b>track</b> bends a rule for the rest of the week, so pick for the nights
            ahead.
          </p>
          <WeekStrip view={view} />
          {glovebox.some(({ blurb }) => /squall|pot/.test(blurb)) && (
            <p class="small soft">
              From tonight you can stay after a job for squalls, and each adds to a pot.
            </p>
          )}
          <TrackList
            label="Tapes"
            tracks={glovebox}
            onPick={(track) => (playing.length < slots ? void putOn(send, track) : setWanted(track))}
          />
          <div class="spread">
            <SpeakerSwitch />
            <Button kind="quiet" onClick={onPutOff}>
              Decide later
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
