import { content } from "../../../content/index.ts";
import { measureSeed, type SeedDepth } from "./measure.ts";

export function depthOfSeed(seedNumber: number): SeedDepth {
  return measureSeed(content, seedNumber);
}
