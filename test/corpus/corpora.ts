import { readdirSync } from "node:fs";
import { releasedContent } from "../../shared/game/editions.ts";
import { readFrozen } from "../ship/frozen-files.ts";

const FOLDER = "test/fixtures/corpus";
/** A corpus plays each of its first seeds in every way, so this takes in two or three whole seeds. */
const SAMPLED_WEEKS = 15;

/** Each release's games, as a sample for the quick tier and the rest for the slow one. */
export const corpora = readdirSync(FOLDER).map((name) => {
  const release = name.replace(".json.gz", "");
  const { contentHash, weeks, careers } = readFrozen(`${FOLDER}/${release}`);
  return {
    release,
    content: releasedContent(contentHash),
    sample: { weeks: weeks.slice(0, SAMPLED_WEEKS), careers: careers.slice(-1) },
    rest: { weeks: weeks.slice(SAMPLED_WEEKS), careers: careers.slice(0, -1) },
  };
});
