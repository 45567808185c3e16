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
    hashes: [
      "5c3789082bbab047b079ff4837aa67f245f02d3293242598e4f012d98a1cd8cf",
      "62b90dd0ab9a103c696c7f0ccb57be8ab0f5937cc066ef837031bff3769fd343",
      "a5838e384b527e8b5682095e2b022dac73435b288c010980a80fc96ea225779a",
      "f452cc107dde46401b4c2c5839ba406950278ed658be80eae4bd2109f78b3188",
      "b710dddf647d5545d577d73827cf4c510dcf39c729fc1e9e022608fb36d729b1",
      "fba4da16baf93a97f000d968c0e872a47bb0543b507594f9d169c85f7aab918e",
      "ec35d7cf77c9abb78f9578dbfc54d9fd20e6419d5a31e741daf3241142cd51ea",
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
