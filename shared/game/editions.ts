import type { Content } from "./content.ts";
import release1 from "./editions/1.0.0.json" with { type: "json" };
import release2 from "./editions/2.0.0.json" with { type: "json" };
import { upgrade } from "./migrations.ts";

/** The whole of a release's content, kept for good so that what was played with it can be played again. */
interface Edition {
  content: unknown;
  /** The save format that its content is written in. */
  format: number;
  /**
   * What careers, weeks and replay files call it: the hash of the whole, the hash of a week's part, and the play
   * hash of each release that played the same. They are written out, as a later format may hash differently.
   */
  hashes: readonly string[];
}

const EDITIONS: readonly Edition[] = [
  {
    content: release1,
    format: 1,
    hashes: [
      "72219e28892a439144857b88502a66ea5004d326f53856962c7f14b41cef768a",
      "d40b8755dcf01eeca9fd475a0446101e8bc11a152af497ae84f0b9e41cd561a2",
      "ea8f1935b373cdcce399418014611d25c8159f550250280f167f655dacb67f8a",
    ],
  },
  {
    content: release2,
    format: 2,
    // Its Classic week has the first edition's play hash.
    hashes: [
      "b97cee8696ca1785ba337d85bb30a16566b3f90e83752fc1e7c7d1498ce0a8e7",
      "a9001e9108748971d00be4bc02c279455e5e2745fa5745147dfa7c2d7d38baf4",
      "a5838e384b527e8b5682095e2b022dac73435b288c010980a80fc96ea225779a",
      "f798719347acebcd357b17cfc9c6cec8510df5b81e63c7451fef568b183a0ef6",
      "b710dddf647d5545d577d73827cf4c510dcf39c729fc1e9e022608fb36d729b1",
      "f4e9c967c5d0582b831405037b8ef086f60a0e44bdcf388ac789828c393c6199",
      "150dc3fa309e15e8fb87e98a265763cec083fb054624fd31bd4b157a39791d66",
      "dbc2e87f7b88824a6e97d44764242116305801bcf70f6a086c2849a55f188179",
    ],
  },
];

/** The content that a release shipped under this hash, in today's format. */
export function releasedContent(hash: string | undefined): Content | undefined {
  const edition = EDITIONS.find(({ hashes }) => hashes.some((name) => name === hash));
  if (!edition) return undefined;
  // JSON widens every literal. A test holds each edition to the schema.
  const whole = edition.content as Content;
  return { ...whole, ...upgrade("content", whole, edition.format) };
}
