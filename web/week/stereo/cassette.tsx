import "./cassette.css";
import type { ComponentChildren, VNode } from "preact";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import { lookOf } from "../../base/ui/genres.ts";

function Reel({ x }: { x: number }): VNode {
  return (
    <g transform={`translate(${x} 36)`}>
      <circle r="5.5" fill="#fffdf7" />
      <circle class="cassette-reel" r="3" stroke-dasharray="1.5 1.64" />
    </g>
  );
}

/** Decoration only. Its reels turn while it plays. */
export function Cassette({ genre, isPlaying }: { genre: string; isPlaying?: boolean | undefined }): VNode {
  const { colour, emblem } = lookOf(genre);
  return (
    <svg class={isPlaying ? "cassette playing" : "cassette"} viewBox="0 0 100 64" aria-hidden="true">
      <rect x=".5" y=".5" width="99" height="63" rx="5" fill="#222d42" stroke="#66748f" />
      <rect x="6" y="5" width="88" height="43" rx="3" fill={colour} />
      <path d="M6 24V8q0-3 3-3h82q3 0 3 3v16z" fill="#fffdf7" />
      <path class="cassette-emblem" d={emblem} transform="translate(10 7.5) scale(.6)" />
      <text x="28" y="20.5" textLength={genre.length > 9 ? 63 : undefined} lengthAdjust="spacingAndGlyphs">
        {genre}
      </text>
      <path d="M6 44h88" stroke="#17263f" stroke-opacity=".25" stroke-width="2" />
      <rect x="21" y="28" width="58" height="16" rx="8" fill="#111a2b" />
      <path d="M40 31h20v10H40z" fill="#9aa7bd" />
      <path d="M40 31h6q3 5 0 10h-6zM60 31h-2q-3 5 0 10h2z" fill="#5a3520" />
      <Reel x={30} />
      <Reel x={70} />
      <path d="M20 63l4-11h52l4 11z" fill="#35435e" />
      <path d="M31 59h0M41 57h0M59 57h0M69 59h0M5 58h0M95 58h0" class="cassette-holes" />
    </svg>
  );
}

interface TrackCardProps {
  track: Track;
  isPlaying?: boolean;
  /** What pressing it does, as a word or two at its foot. Without `onPick` it is no button. */
  children?: ComponentChildren;
  onPick?: (() => void) | undefined;
}

/** A cassette, with its name and what it does. */
export function TrackCard({ track, isPlaying, onPick, children }: TrackCardProps): VNode {
  const face = (
    <>
      <Cassette genre={track.genre} isPlaying={isPlaying} />
      <span>
        <b class="display">{track.name}</b>
        <span class="unseen">, {track.genre}. </span>
        {track.blurb} {children && <span class="track-verb">{children}</span>}
      </span>
    </>
  );
  return onPick ? (
    <button type="button" class="track-card card" onClick={onPick}>
      {face}
    </button>
  ) : (
    <div class="track-card card">{face}</div>
  );
}
