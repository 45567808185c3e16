// ECMAScript lets each engine approximate sin, cos and pow in its own way. These use only + − × ÷ and sqrt,
// which IEEE 754 fixes to the bit, so a replay ends the same in Node, workerd and every browser.

export const RADIANS_PER_DEGREE: number = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function distance(dx: number, dy: number, dz = 0): number {
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** For a whole exponent of zero or more. */
export function power(base: number, exponent: number): number {
  let product = 1;
  for (let done = 0; done < exponent; done++) product *= base;
  return product;
}

/** Never gives −0, which JSON would turn into 0 and so make a restored state differ. */
export function roundTo(value: number, decimals: number): number {
  const scale = power(10, decimals);
  return Math.round(value * scale) / scale + 0;
}

/** The same direction, from 0 up to but not including 360. */
export function wrapDeg(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The shortest turn from one bearing to another, from −180 to 180. */
export function turnDeg(fromDeg: number, toDeg: number): number {
  return wrapDeg(toDeg - fromDeg + 180) - 180;
}

export function sinDeg(degrees: number): number {
  const turn = turnDeg(0, degrees);
  const folded = Math.abs(turn) > 90 ? Math.sign(turn) * 180 - turn : turn;
  const x = folded * RADIANS_PER_DEGREE;
  // The Taylor series to x²¹, in Horner's form. Within ±90° the next term is below double precision.
  let series = 1;
  for (let n = 20; n >= 2; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export function cosDeg(degrees: number): number {
  return sinDeg(degrees + 90);
}
