import { useEffect, useRef, useState } from "preact/hooks";
import { audio, soundNote } from "../../base/ui/sound.ts";
import { loopOf } from "./loops.ts";

const SAMPLE_HZ = 22_050;
const VOLUME = 0.5;
const DUCKED_VOLUME = 0.12;
const FADE_S = 0.3;
/** How many times a track goes round before the next comes on. */
const ROUNDS = 2;

/** A loop is played into a buffer once, so that it costs nothing while a storm is being drawn. */
async function record(genre: string): Promise<AudioBuffer | null> {
  const loop = loopOf(genre);
  if (!loop) return null;
  const studio = new OfflineAudioContext(1, Math.round(loop.seconds * SAMPLE_HZ), SAMPLE_HZ);
  for (const note of loop.notes) soundNote(studio, note);
  return studio.startRendering();
}

/** Whether the tab is in sight, and has had the tap or key without which browsers refuse to play. */
function useCanPlay(): boolean {
  const canPlay = (): boolean => !document.hidden && audio() !== null;
  const [can, setCan] = useState(canPlay);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["visibilitychange", "click", "keyup"])
      document.addEventListener(type, () => setCan(canPlay()), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return can;
}

interface MusicProps {
  /** Of the tracks in the stereo. They take turns, starting from the newest. */
  genres: string[];
  ducked: boolean;
}

/** Plays for as long as it is rendered. */
export function Music({ genres, ducked }: MusicProps): null {
  const output = useCanPlay() ? audio() : null;
  const knob = useRef<GainNode | null>(null);
  const volume = ducked ? DUCKED_VOLUME : VOLUME;
  useEffect(() => {
    if (!output) return;
    const gain = new GainNode(output, { gain: volume });
    gain.connect(output.destination);
    knob.current = gain;
    const recordings = genres.toReversed().map(record);
    const playFrom = async (turn: number): Promise<void> => {
      const buffers = (await Promise.all(recordings)).filter((buffer) => buffer !== null);
      const buffer = buffers[turn % buffers.length];
      if (!buffer || knob.current !== gain) return;
      const source = new AudioBufferSourceNode(output, { buffer, loop: true });
      source.onended = () => playFrom(turn + 1);
      source.connect(gain);
      source.start();
      source.stop(output.currentTime + buffer.duration * ROUNDS);
    };
    void playFrom(0);
    return () => {
      knob.current = null;
      gain.disconnect();
    };
  }, [output, genres.join()]);
  useEffect(() => {
    if (output) knob.current?.gain.setTargetAtTime(volume, output.currentTime, FADE_S);
  }, [volume]);
  return null;
}
