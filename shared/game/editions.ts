import type { Content } from "./content.ts";
import release1 from "./editions/1.0.0.json" with { type: "json" };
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
];

/** The content that a release shipped under this hash, in today's format. */
export function releasedContent(hash: string | undefined): Content | undefined {
  const edition = EDITIONS.find(({ hashes }) => hashes.some((name) => name === hash));
  if (!edition) return undefined;
  // JSON widens every literal. A test holds each edition to the schema.
  const whole = edition.content as Content;
  return { ...whole, ...upgrade("content", whole, edition.format) };
}
