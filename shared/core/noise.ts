// Numbers that can be had for any index, in any order, at a fraction of a stream's cost. They hide nothing of their
// seed, which should itself be drawn from a stream.

/** From 0 to 1, by the MurmurHash3 finaliser. */
export function noiseAt(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ index;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0xffffffff;
}

/** Bell-shaped, as `Random.bell` is. */
export function bellAt(seed: number, index: number): number {
  return (noiseAt(seed, 3 * index) + noiseAt(seed, 3 * index + 1) + noiseAt(seed, 3 * index + 2) - 1.5) * 2;
}
