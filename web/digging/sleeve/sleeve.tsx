import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Pressing, Ticket } from "../../../shared/sale/schema/record.ts";
import { CARD, type Family, type Mark, makeRoll, TYPE } from "../../base/ui/shapes.ts";
import { PATTERNS } from "./patterns.ts";
import { SCENES } from "./scenes.ts";
import { SUBJECTS } from "./subjects.ts";
import "./sleeve.css";

export const FAMILIES: Record<string, Family> = { ...SCENES, ...SUBJECTS, ...PATTERNS };

// A find's art number picks from these two lists by place, so changing their length repaints every collection.
const PALETTES = [
  "12343b f7e9cd e8b583 e07a5f c44536 6f2f26",
  "f3e7cf 2b2118 e9a820 dd6b20 b1361e 56351f",
  "1b1140 ffffff ffd166 ff5d8f 9b3fd1 3b2a85",
  "101010 f5f1e6 f5d90a e5341d 8f8a80 3a3733",
  "e9f1ea 0f3446 f2b134 3fb8af 1b7f8e 134b5f",
  "0b2545 eef4ed f9dc5c 5bc0eb 2a7ab8 17426f",
  "f7d6d0 3d1635 ee6c4d c9356b 7d2463 f0a9a0",
  "20331f f4eed5 e6c65c a3b455 5c8a4a 35552f",
  "b92b1e fff4dc ffd27a f58f3b 5a140f 8c1d15",
  "f2c230 1c1a17 fff6dd e2531f 1f5f6b c99512",
  "2a1a2e f6e7d8 f4c095 d9777f 8e5080 4c3055",
  "f4f1ea 15213b e63329 f2b705 1d4e9e b9c4d0",
  "0d5c63 fffaf0 ffe29a ff8c61 44a1a0 083d42",
  "cfe3e8 1e2a3a ff7b54 fffaf0 3d6b8c 8fb4c4",
].map((palette) => palette.split(" ").map((hex) => `#${hex}`));

const LETTERINGS = ["block", "block", "serif", "spaced", "typed"];

export interface Artwork {
  /** In the order of the inks in marks.ts. */
  colours: string[];
  lettering: string;
  fullBleed: boolean;
  marks: Mark[];
}

/** A design that this page does not know leaves a plain card, still with its lettering. */
export function artworkOf({ design, art }: Pick<Pressing, "design" | "art">): Artwork {
  const roll = makeRoll(art);
  const family = FAMILIES[design];
  return {
    colours: at(PALETTES, Math.floor(roll(0, PALETTES.length))),
    lettering: at(LETTERINGS, Math.floor(roll(0, LETTERINGS.length))),
    fullBleed: family?.fullBleed ?? false,
    marks: family?.draw(roll) ?? [],
  };
}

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

/** A price on a sleeve's corner: a plain sticker, or a red ticket with what it was. */
export function Sticker({ price, ticket }: { price: number; ticket: Ticket | null }): VNode {
  return (
    <span class={ticket ? "sleeve-sticker red" : "sleeve-sticker"}>
      {ticket && (
        <small>
          <span class="unseen"> red ticket, </span>
          was <s>{dollars(ticket.was)}</s>
        </small>
      )}{" "}
      {dollars(price)}
    </span>
  );
}
