import type { VNode } from "preact";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import { disc } from "../../base/ui/shapes.ts";
import { Marks, marksFor } from "../workshop/drawing.tsx";
import { type Mark, NAVY, ORANGE, STEEL, WHITE, YELLOW } from "../workshop/marks.ts";

// Drawn 1200 wide and cut from the left, so that a phone shows the van and a desktop the whole yard.

const YARD: readonly Mark[] = [
  [YELLOW, disc(868, 104, 15)],
  ["#4f83a8", "M0 104h1200v20H0z"],
  ["#6f9160", "M130 118q110-46 230-22 70-16 170 22z"],
  ["#c9b28c", "M0 116h1200v24H0z"],
  ["#7f8b9c", "M1082 122V52l66-24 52 19v75z"],
  [
    "#6b778a",
    "M1092 50v72M1104 46v76M1116 42v14M1128 37v19M1140 33v23M1152 32v24M1164 36v20M1176 40v16M1188 45v11",
    1.5,
  ],
  [NAVY, "M1114 60h80v62h-80z"],
  ["#c5ccd6", "M1114 60h80v18h-80z"],
  [STEEL, "M1078 53l70-26 56 21", 4],
  [STEEL, "M560 122V62M670 122V80M692 124V56", 2.5],
  [ORANGE, "M560 62q66 16 132-6-18 10-22 24-40-6-84 12-6-18-26-30z"],
];

const VAN: readonly Mark[] = [
  ["#00000022", "M972 128h178v5H972z"],
  [STEEL, "M1022 61h112M1032 61v6M1124 61v6", 2.5],
  [WHITE, "M974 120V99l10-5 20-25q2-3 7-3h128q5 0 5 5v49z"],
  ["#8fc0d6", "M992 93l16-20h17v20z"],
  [ORANGE, "M974 106h170v6H974z"],
  [YELLOW, "M974 99h7v5h-7z"],
  [NAVY, disc(1004, 121, 10) + disc(1116, 121, 10)],
  ["#c5ccd6", disc(1004, 121, 4) + disc(1116, 121, 4)],
];

const ROCKET: readonly Mark[] = [
  ["#ffffff88", "M0 12q0 40-22 66", 1.5],
  [WHITE, "M0-8q4 4 3 13h-6q-1-9 3-13z"],
  [ORANGE, "M-2 6h4l-2 7z"],
];

/** A place in the sky for each ship, clear of the heading on a phone and on a desktop. */
const SKY = ["1004 18", "660 20", "480 34", "380 16", "290 40", "570 14", "430 52", "230 18"];

/** The depot at dawn, with what the player owns: Kit on the van's side, drones above it and ships in the sky. */
export function YardScene({ view, van }: { view: CareerView; van: readonly string[] }): VNode {
  const { cards } = view.workshop;
  const drones = cards.filter(({ kind, level }) => kind === "drone" && level > 0);
  const packed = cards.filter(({ id }) => van.includes(id));
  // The van's side has room for three at full size.
  const fit = 3 / Math.max(3, packed.length);
  return (
    <svg viewBox="0 0 1200 140" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      {view.fleet.ships.slice(0, SKY.length).map(({ id }, place) => (
        <g key={id} transform={`translate(${SKY[place]}) rotate(8)`}>
          <Marks marks={ROCKET} />
        </g>
      ))}
      <Marks marks={YARD} />
      <Marks marks={VAN} />
      {packed.map((card, place) => (
        <g key={card.id} transform={`translate(${1034 + place * 36 * fit} 71) scale(${0.66 * fit})`}>
          <path d="M0 0h48v48H0z" fill="#cfe3f0" />
          <Marks marks={marksFor(card)} />
        </g>
      ))}
      {drones.map((card, place) => (
        <g key={card.id} transform={`translate(${1028 + place * 33} ${28 - (place % 2) * 20}) scale(0.62)`}>
          <Marks marks={marksFor(card)} />
        </g>
      ))}
    </svg>
  );
}
