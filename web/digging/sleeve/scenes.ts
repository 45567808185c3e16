import {
  BOLD,
  box,
  CARD,
  curve,
  DEEP,
  disc,
  FAINT,
  type Family,
  ground,
  ink,
  type Mark,
  stars,
  TYPE,
  times,
  WARM,
} from "../../base/ui/shapes.ts";

/** Sleeves that show a place. The top third is left to the lettering. */
export const SCENES: Record<string, Family> = {
  sunset: {
    draw(roll) {
      const x = roll(42, 58);
      const horizon = roll(74, 80);
      return [
        ...times(4, (ring): Mark => [ink(ring), disc(x, horizon, 42 - ring * 9)]),
        [CARD, box(0, horizon, 100, 30)],
        ...times(
          5,
          (row): Mark => [
            ink(row / 2),
            `M${x - 36 + row * 7} ${horizon + 3 + row * 4}h${72 - row * 14}`,
            1.5,
          ],
        ),
      ];
    },
  },
  waves: {
    draw(roll) {
      const radius = roll(10, 16);
      const swell = (row: number, column: number): Mark[] => {
        const x = (column * 2 + (row % 2)) * radius;
        const y = 58 + radius + row * radius * 0.6;
        return times(4, (ring) => [ring % 2 ? CARD : ink(row + 1), disc(x, y, radius * (1 - ring * 0.2))]);
      };
      return [
        [BOLD, disc(roll(25, 75), 56, 20)],
        ...times(42, (n) => swell(Math.floor(n / 6), n % 6)).flat(),
      ];
    },
  },
  hills: {
    draw(roll) {
      const ridge = (row: number): Mark => {
        const [phase, length] = [roll(0, 6), roll(12, 24)];
        return [ink(row + 1), ground((x) => 62 + row * 12 + 6 * Math.sin(x / length + phase))];
      };
      const x = roll(15, 85);
      const crown = times(7, () => disc(x + roll(-9, 9), roll(66, 76), roll(3, 5.5))).join("");
      return [
        [BOLD, disc(100 - x, 52, 15)],
        ...times(3, ridge),
        [TYPE, crown],
        [TYPE, `M${x} 100V72m0 12l-6-9m6 6l6-8`, 1.4],
      ];
    },
  },
  road: {
    draw(roll) {
      const x = roll(35, 65);
      const pole = (n: number): Mark => {
        const near = 1 / (n + 1);
        return [
          TYPE,
          `M${x + 44 * near} ${66 + 22 * near}v${-48 * near}m${-6 * near} ${5 * near}h${12 * near}`,
          1.4 * near,
        ];
      };
      const dash = (n: number): Mark => {
        const near = 1 - n * 0.24;
        return [BOLD, `M${x + (44 - x) * near} ${66 + 34 * near}l${(x - 44) * 0.13} -4.4`, 2.2 * near];
      };
      return [
        ...times(3, (band): Mark => [FAINT - band, box(0, 38 + band * 10, 100, 30)]),
        [BOLD, disc(x, 64, roll(13, 19))],
        [DEEP, box(0, 66, 100, 34)],
        [CARD, `M${x} 66L82 100H6z`],
        ...times(4, dash),
        ...times(4, pole),
      ];
    },
  },
  peaks: {
    draw(roll) {
      const peak = (n: number): Mark[] => {
        const [x, y] = [((n * 37 + roll(0, 20)) % 90) + 5, 44 + n * 7];
        return [
          [n % 2 ? WARM : DEEP, `M${x} ${y}l36 66h-72z`],
          [FAINT, `M${x} ${y}l36 66H${x + 4}l-7-30 6-12-5-10z`],
          [TYPE, `M${x} ${y}l6 11-4-2-2 5-3-5-3 2z`],
        ];
      };
      return [stars(roll, 70), [BOLD, disc(roll(30, 70), 56, 22)], ...times(5, peak).flat()];
    },
  },
  lighthouse: {
    draw(roll) {
      const x = roll(55, 80);
      return [
        stars(roll, 75),
        [BOLD, `M${x} 46L0 35v${roll(24, 34)}zL100 41v11z`],
        [DEEP, ground((at) => 82 + Math.sin(at / 3))],
        [TYPE, `M${x - 4} 50h8l3 36h-14zM${x - 5} 43l5-5 5 5z${box(x - 6, 49, 12, 1.5)}`],
        [WARM, `M${x - 4.6} 57h9.2l.6 7h-10.4zM${x - 5.8} 71h11.6l.6 7h-12.8z${box(x - 3, 43, 6, 6)}`],
        [FAINT, `M${x - 30} 100q10-18 30-16t34 16z`],
        [BOLD, curve((at) => 94 + Math.sin(at / 3 + 2)), 0.8],
      ];
    },
  },
  grid: {
    draw(roll) {
      const x = roll(38, 62);
      const rays = times(15, (n) => `M${x + (n - 7) * 9} 72L${x + (n - 7) * 28} 100`);
      const rungs = times(6, (n) => `M0 ${72 + n * n}h100`);
      return [
        stars(roll, 68),
        [BOLD, disc(x, 59, 24)],
        ...times(5, (n): Mark => [CARD, `M${x - 25} ${53 + n * 4}h50`, 0.5 + n * 0.45]),
        [FAINT, box(0, 72, 100, 28)],
        [DEEP, `M0 72V${roll(52, 62)}l9 6 6-4 14 10zM100 72V${roll(52, 62)}l-8 7-7-3-13 8z`],
        [WARM, [...rays, ...rungs].join(""), 0.6],
      ];
    },
  },
};
