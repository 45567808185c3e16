import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Pressing } from "../../shared/sale/schema/record.ts";
import { artworkOf } from "./art.ts";
import { CARD, TYPE } from "./marks.ts";
import "./sleeve.css";

/** Past this many letters an artist's name is set smaller, to stay clear of the art. */
const LONG_NAME = 17;

export function nameOf({ artist, title }: Pressing): string {
  return `${title}, by ${artist}`;
}

/** A record's cover, as wide as whatever holds it. */
export function Sleeve({ record }: { record: Pressing }): VNode {
  const { design, art, artist, title } = record;
  const { colours, lettering, fullBleed, marks } = useMemo(() => artworkOf({ design, art }), [design, art]);
  const paint = { "--card": colours[CARD], color: colours[TYPE] };
  return (
    <span class="sleeve" role="img" aria-label={nameOf(record)} style={paint}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {marks.map(([ink, path, width], index) => (
          <path
            key={index}
            d={path}
            fill={width ? "none" : colours[ink]}
            stroke={width ? colours[ink] : "none"}
            stroke-width={width}
          />
        ))}
      </svg>
      <span class={`sleeve-type ${lettering}`} data-strip={fullBleed} data-long={artist.length > LONG_NAME}>
        <b>{artist}</b>
        {title}
      </span>
    </span>
  );
}
