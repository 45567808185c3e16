// A sleeve is 100 units square. Its art is a list of paths, painted in order.

/** The card's own colour, the lettering's, and then four inks from the boldest to the faintest. */
export const CARD = 0;
export const TYPE = 1;
export const BOLD = 2;
export const WARM = 3;
export const DEEP = 4;
export const FAINT = 5;

/** Filled, unless it has a stroke width. */
export type Mark = [ink: number, path: string, strokeWidth?: number];

/** A number between two others. A sleeve's art number always gives the same run of them. */
export type Roll = (low: number, high: number) => number;

export interface Family {
  draw(roll: Roll): Mark[];
  /** The art runs to every edge, so the lettering needs a strip of its own. */
  fullBleed?: boolean;
}

/** Mulberry32, by Tommy Ettinger. It only paints, so it need keep no secret. */
export function makeRoll(art: number): Roll {
  let state = art;
  return (low, high) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The four inks in turn. */
export function ink(turn: number): number {
  return BOLD + (Math.floor(turn) % 4);
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** A point so far from another, at so many whole turns clockwise from east. */
export function polar(x: number, y: number, radius: number, turns: number): string {
  return `${x + radius * Math.cos(turns * 2 * Math.PI)} ${y + radius * Math.sin(turns * 2 * Math.PI)}`;
}

/** A line across the sleeve. */
export function curve(heightAt: (x: number) => number): string {
  return `M${times(53, (step) => `${step * 2 - 2} ${heightAt(step * 2 - 2).toFixed(1)}`).join(" ")}`;
}

/** Everything below such a line. */
export function ground(heightAt: (x: number) => number): string {
  return `${curve(heightAt)}V101H-2z`;
}

export function stars(roll: Roll, downTo: number): Mark {
  return [TYPE, times(22, () => disc(roll(2, 98), roll(32, downTo), roll(0.2, 0.6))).join("")];
}
