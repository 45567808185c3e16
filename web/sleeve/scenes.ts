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
  polar,
  stars,
  TYPE,
  times,
  WARM,
} from "./marks.ts";

/** Sleeves that show a place or a thing. The top third is left to the lettering. */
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
        [TYPE, `${crown}`],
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
  orbit: {
    draw(roll) {
      const [x, y, radius] = [roll(42, 58), roll(62, 68), roll(19, 25)];
      const ring = (reach: number, sweep: number): string =>
        `M${polar(x, y, reach, 0.45)}A${reach} ${reach / 4} -18 0 ${sweep} ${polar(x, y, reach, 0.95)}`;
      const rings = (sweep: number): Mark[] =>
        times(3, (n) => [n === 1 ? TYPE : BOLD, ring(34 + n * 5, sweep), 1.8 - n / 2]);
      return [
        stars(roll, 98),
        ...rings(1),
        ...times(3, (n): Mark => [DEEP - n, disc(x - n * 3, y - n * 3, radius - n * 4.6)]),
        ...rings(0),
        [WARM, disc(roll(78, 92), roll(80, 92), 4)],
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
  portrait: {
    draw(roll) {
      const x = roll(40, 62);
      const hair = roll(13, 21);
      const brim = hair < 16 ? `M${x - 24} 57q24 7 48 0-8 1-11-3l-3-12q-10 3-20 0l-3 12q-3 4-11 3z` : "";
      return [
        [FAINT, disc(x, 70, 37)],
        [DEEP, disc(x, 59, hair)],
        [WARM, `M${x - 32} 100q2-17 26-18h12q24 1 26 18z`],
        [BOLD, `M${x - 11} 57q11-7 22 0v10q0 8-6 12v4l-5 9-5-9v-4q-6-4-6-12z`],
        [CARD, `${disc(x - 5, 64, 4)}${disc(x + 5, 64, 4)}M${x - 4} 73q4 ${roll(2, 7)} 8 0z`],
        [CARD, `M${x - 11} 62.5h22`, 1],
        [TYPE, brim],
      ];
    },
  },
  mirrorball: {
    draw(roll) {
      const [x, y, radius] = [roll(40, 60), 65, 28];
      const corner = (row: number, column: number): string => {
        const [down, across] = [(row * Math.PI) / 9, (column * Math.PI) / 9];
        return `${x - radius * Math.sin(down) * Math.cos(across)} ${y - radius * Math.cos(down)}`;
      };
      const tile = (n: number): Mark => {
        const [top, left] = [Math.floor(n / 9) + 0.06, (n % 9) + 0.06];
        const [foot, right] = [top + 0.88, left + 0.88];
        const shade = Math.min(FAINT, Math.floor((top + left) / 5 + roll(1, 2.8)));
        return [
          shade,
          `M${corner(top, left)} ${corner(top, right)} ${corner(foot, right)} ${corner(foot, left)}z`,
        ];
      };
      const beam = (n: number): string =>
        `M${x} ${y}L${polar(x, y, 90, n / 12 - 0.06)} ${polar(x, y, 90, n / 12 - 0.02)}z`;
      return [
        [FAINT, times(8, beam).join("")],
        stars(roll, 98),
        [CARD, disc(x, y, radius + 1)],
        ...times(81, tile),
      ];
    },
  },
  bloom: {
    draw(roll) {
      const flower = (n: number): Mark[] => {
        const [x, y, size] = [14 + n * 24 + roll(-4, 4), (n % 2 ? 52 : 72) + roll(-3, 5), roll(13, 18)];
        const petals = Math.round(roll(6, 10));
        const petal = (p: number): string =>
          `M${x} ${y}C${polar(x, y, size * 1.5, (p - 0.7) / petals)} ${polar(x, y, size * 1.5, (p + 0.7) / petals)} ${x} ${y}`;
        return [
          [FAINT, `M${x} ${y}Q${x + 5} 90 ${x} 101`, 1.8],
          [ink(n % 3), times(petals, petal).join("")],
          [CARD, disc(x, y, size / 3.4)],
          [TYPE, disc(x, y, size / 6)],
        ];
      };
      return [1, 3, 0, 2].flatMap(flower);
    },
  },
};
