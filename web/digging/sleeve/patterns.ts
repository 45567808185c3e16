import {
  BOLD,
  box,
  CARD,
  curve,
  DEEP,
  disc,
  FAINT,
  type Family,
  ink,
  type Mark,
  polar,
  TYPE,
  times,
  WARM,
} from "../../base/ui/shapes.ts";

/** Abstract sleeves. */
export const PATTERNS: Record<string, Family> = {
  stripes: {
    draw(roll) {
      const [x, y] = [roll(30, 55), roll(38, 48)];
      return [
        ...times(4, (n): Mark => {
          const radius = 34 - n * 7.5;
          return [ink(n), `M-1 ${y + n * 7.5}H${x}a${radius} ${radius} 0 0 1 ${radius} ${radius}V101`, 7.6];
        }),
        [TYPE, disc(x / 2, y + 40, 7)],
      ];
    },
  },
  pinwheel: {
    fullBleed: true,
    draw(roll) {
      const [x, y, curl] = [roll(35, 65), roll(58, 70), roll(0, 0.16)];
      const blade = (n: number): Mark => {
        const [from, to] = [n / 20, (n + 1.03) / 20];
        const out = `Q${polar(x, y, 40, from - curl)} ${polar(x, y, 110, from)}`;
        return [ink(n), `M${x} ${y}${out}L${polar(x, y, 110, to)}Q${polar(x, y, 40, to - curl)} ${x} ${y}`];
      };
      return [...times(20, blade), [CARD, disc(x, y, 11)], [TYPE, disc(x, y, 4)]];
    },
  },
  bauhaus: {
    fullBleed: true,
    draw: (roll) =>
      times(16, (n): Mark[] => {
        const [x, y, shade] = [(n % 4) * 25, Math.floor(n / 4) * 25, roll(0, 4)];
        const shapes = [
          disc(x + 12.5, y + 12.5, 10),
          `M${x} ${y}a25 25 0 0 1 25 25h-25z`,
          `M${x + 25} ${y}a25 25 0 0 1-25 25v-25z`,
          `M${x} ${y + 25}l25-25v25z`,
          `M${x} ${y}a12 12 0 0 0 25 0zm0 12.5a12 12 0 0 0 25 0z`,
        ];
        return [
          [ink(shade), box(x, y, 25.2, 25.2)],
          [roll(0, 3) < 1 ? CARD : ink(shade + 2), shapes[Math.floor(roll(0, shapes.length))] ?? ""],
        ];
      }).flat(),
  },
  grooves: {
    fullBleed: true,
    draw(roll) {
      const [x, y, drift] = [roll(30, 70), roll(55, 70), roll(-2.4, 2.4)];
      return times(15, (n) => [n % 2 ? CARD : ink((14 - n) / 4), disc(x + (14 - n) * drift, y, 90 - n * 6)]);
    },
  },
  dots: {
    draw(roll) {
      const [x, y] = [roll(20, 80), roll(50, 85)];
      return times(77, (n) => {
        const [across, down] = [10 + (n % 11) * 8, 41 + Math.floor(n / 11) * 8];
        const away = Math.hypot(across - x, down - y);
        return [ink(Math.min(3, away / 17)), disc(across, down, Math.max(1, 4.4 - away / 20))];
      });
    },
  },
  op: {
    draw(roll) {
      const [middle, ripple] = [roll(30, 70), roll(3, 7)];
      return times(15, (row) => {
        const swell = 11 * Math.sin((row * Math.PI) / 14);
        const lift = (x: number): number =>
          Math.exp(-(((x - middle) / 22) ** 2)) * Math.cos(x / ripple + row / 3);
        return [ink(Math.abs(row - 7) / 2.7), curve((x) => 38 + row * 4.1 - swell * lift(x)), 1.7];
      });
    },
  },
  keys: {
    draw(roll) {
      const key = (n: number): Mark[] => {
        const [x, y] = [6 + n * 11.1, roll(36, 54)];
        return [[roll(0, 2) < 1 ? TYPE : ink(roll(0, 3)), box(x, y, 10, roll(34, 42))]];
      };
      const sharps = [1, 2, 4, 5, 6].map((n) => box(2.4 + n * 11.1, 34, 6, roll(26, 36)));
      return [...times(8, key).flat(), [CARD, sharps.join("")]];
    },
  },
  slab: {
    draw(roll) {
      const lean = roll(5, 13);
      const bar = (n: number): Mark => {
        const [length, y] = [roll(45, 100), 46 + n * 11];
        return [ink(n), `M0 ${y}l${length} ${(-lean * length) / 100}v9.5L0 ${y + 9.5}z`];
      };
      const [x, y] = [roll(62, 76), roll(62, 74)];
      const star = times(10, (n) => polar(x, y, n % 2 ? 7 : 17, n / 10 - 0.27));
      return [
        ...times(6, bar),
        [CARD, disc(x, y, 21)],
        [TYPE, disc(x, y, 19), 1],
        [TYPE, `M${star.join(" ")}z`],
      ];
    },
  },
  bolt: {
    draw(roll) {
      const x = roll(42, 58);
      const burst = times(32, (n) => polar(x, 67, n % 2 ? 22 : roll(28, 36), n / 32));
      const bolt = (shift: number): string => `M${x + shift + 1} 36l-17 35h13l-7 27 27-39h-14l13-23z`;
      return [
        [FAINT, `M${burst.join(" ")}z`],
        [DEEP, bolt(6)],
        [WARM, bolt(3)],
        [BOLD, bolt(0)],
      ];
    },
  },
  ransom: {
    fullBleed: true,
    draw(roll) {
      const scrap = (n: number): Mark => {
        const [x, y, turn] = [(n % 4) * 30 + roll(-5, 12), Math.floor(n / 4) * 28 + roll(0, 16), roll(0, 1)];
        return [
          ink(roll(0, 4)),
          `M${times(4, (side) => polar(x, y, roll(16, 27), turn + side / 4)).join(" ")}z`,
        ];
      };
      const [x, y] = [roll(38, 62), roll(58, 66)];
      const eye = (at: number): string => `M${at} ${y - 10}l7 8m0-8l-7 8`;
      const face = `${eye(x - 12)}${eye(x + 5)}M${x - 12} ${y + 9}l5 4 5-4 4 4 5-4 5 4`;
      return [...times(16, scrap), [TYPE, disc(x + 2, y + 2, 24)], [CARD, disc(x, y, 24)], [TYPE, face, 2.4]];
    },
  },
};
