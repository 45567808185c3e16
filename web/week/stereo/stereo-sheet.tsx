import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTrack, StereoView } from "../../../shared/game/week/schema.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import type { Send } from "../../base/api/send.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { play } from "../../base/ui/sound.ts";
import { TrackCard } from "./cassette.tsx";
import { areSpeakersOn, switchSpeakers } from "./speakers.ts";

interface TrackListProps {
  label: string;
  tracks: Track[];
  isPlaying?: boolean;
  verb?: string;
  onPick?: ((track: Track) => void) | undefined;
}

export function TrackList({ label, tracks, isPlaying = false, verb, onPick }: TrackListProps): VNode | null {
  if (tracks.length === 0) return null;
  return (
    <ul class="track-list plain" aria-label={label}>
      {tracks.map((track) => (
        <li key={track.id}>
          <TrackCard track={track} isPlaying={isPlaying} onPick={onPick && (() => onPick(track))}>
            {onPick && verb}
          </TrackCard>
        </li>
      ))}
    </ul>
  );
}

export function SpeakerSwitch(): VNode {
  return (
    <Button aria-pressed={areSpeakersOn()} onClick={switchSpeakers}>
      Play it out loud
    </Button>
  );
}

/** True once the track is in the stereo. */
export async function putOn(send: Send<PlayTrack>, track: Track, replaces?: Track): Promise<boolean> {
  if (!(await send({ type: "play-track", track: track.id, ...(replaces && { replaces: replaces.id }) })))
    return false;
  play("clip");
  announce(`${track.name} is playing.`);
  return true;
}

interface SwapProps {
  track: Track;
  playing: Track[];
  send: Send<PlayTrack>;
  onDone: () => void;
}

/** A full stereo asks which track gives way. */
export function Swap({ track, playing, send, onDone }: SwapProps): VNode {
  return (
    <>
      <TrackCard track={track} />
      <p>The stereo is full. Which one comes out?</p>
      <TrackList
        label="Playing"
        tracks={playing}
        isPlaying
        verb="Eject"
        onPick={async (replaces) => (await putOn(send, track, replaces)) && onDone()}
      />
      <Button onClick={onDone}>Leave it as it is</Button>
    </>
  );
}

function slotNote({ slots, playing, hasTapeToCome, glovebox }: StereoView): string | null {
  const free = slots - playing.length;
  if (free === 0) return null;
  const tape = hasTapeToCome && glovebox.length === 0 ? "The glovebox opens after Monday's job. " : "";
  return `Room for ${free === slots ? free : `${free} more`}. ${tape}Some records on Red Ticket Day carry a track.`;
}

interface StereoSheetProps {
  stereo: StereoView;
  send?: Send<PlayTrack> | undefined;
  /** The id of a track that has just been bought, and has no slot. */
  incoming: string | null;
  onClose: () => void;
}

export function StereoSheet({ stereo, send, incoming, onClose }: StereoSheetProps): VNode {
  const { slots, playing, spare, glovebox, canChange } = stereo;
  const [wantedId, setWantedId] = useState(incoming);
  const wanted = [...spare, ...glovebox].find(({ id }) => id === wantedId);
  const onPick =
    send && canChange
      ? (track: Track) => (playing.length < slots ? void putOn(send, track) : setWantedId(track.id))
      : undefined;
  const note = slotNote(stereo);
  return (
    <Dialog title="The van's stereo" onClose={onClose}>
      {wanted && send ? (
        <Swap
          track={wanted}
          playing={playing}
          send={send}
          onDone={incoming ? onClose : () => setWantedId(null)}
        />
      ) : (
        <>
          <p class="soft small">A track bends one rule for as long as it plays.</p>
          <TrackList label="Playing" tracks={playing} isPlaying />
          {note && <p class="track-slot soft small">{note}</p>}
          {playing.length > 0 && <SpeakerSwitch />}
          {glovebox.length > 0 && <h3>In the glovebox: take one</h3>}
          <TrackList label="In the glovebox" tracks={glovebox} verb="Play" onPick={onPick} />
          {spare.length > 0 && <h3>On the seat</h3>}
          <TrackList label="On the seat" tracks={spare} verb="Play" onPick={onPick} />
          {send && !canChange && spare.length > 0 && (
            <p class="soft small">Tracks can be swapped before a job, up to its first pull.</p>
          )}
        </>
      )}
    </Dialog>
  );
}
