import {
  BOLD,
  CARD,
  DEEP,
  disc,
  FAINT,
  type Family,
  ink,
  type Mark,
  polar,
  stars,
  TYPE,
  times,
  WARM,
} from "../../base/ui/shapes.ts";

/** Sleeves that show one thing, below the lettering. */
export const SUBJECTS: Record<string, Family> = {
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
