import { at } from "../../core/lists.ts";
import { stream } from "../../core/random.ts";
import { fill } from "../../core/words.ts";
import type { JobSheet, RiggingContent, Yard } from "../../schema/rigging/index.ts";

const HIGHEST_STREET_NUMBER = 140;

/** The client, address and brief. The two sites never share a client. */
export function drawPaperwork(
  { words }: RiggingContent,
  seed: string,
  night: number,
  { yard, remarks }: { yard: Yard; remarks: readonly string[] },
  dayNumber: number | null,
): Pick<JobSheet, "client" | "address" | "brief"> {
  const clients = stream(seed, "clients").shuffled(words.clients);
  const random = stream(seed, "address", yard.site);
  const briefs = at(words.briefs, night - 1);
  const dealt = dayNumber ?? stream(seed, "brief", night).int(0, briefs.length - 1);
  const brief = at(briefs, ((dealt % briefs.length) + briefs.length) % briefs.length);
  // A stranger has one night to mention the worst of it. The retainer lets things slip as the week goes on.
  const remark = remarks[yard.site === "backyard" ? night - 2 : 0];
  return {
    client: at(clients, yard.site === "backyard" ? 0 : 1),
    address: `${random.int(1, HIGHEST_STREET_NUMBER)} ${random.pick(words.streets)}, ${random.pick(words.suburbs)}`,
    brief: [fill(brief, { crop: at(yard.beds, 0).crop }), ...(remark ? [remark] : [])].join(" "),
  };
}
