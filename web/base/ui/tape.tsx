import "./tape.css";
import type { VNode } from "preact";
import { lookOf } from "./genres.ts";

/** A track at its smallest: its genre's colour and emblem. Decoration only. */
export function Tape({ genre }: { genre: string }): VNode {
  const { colour, emblem } = lookOf(genre);
  return (
    <svg class="tape" viewBox="-4 -4 32 32" aria-hidden="true" style={{ background: colour }}>
      <path d={emblem} />
    </svg>
  );
}
