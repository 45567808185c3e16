import { SingleBar } from "cli-progress";
import { Command, InvalidArgumentError } from "commander";
import { counted } from "../../../shared/core/words.ts";
import { wholeNumber } from "../../options.ts";
import { type Crowd, playCrowd, weeksPlanned } from "./crowd.ts";
import { readRegulars, saveRegulars } from "./regulars.ts";

interface Flags extends Crowd {
  url: string;
  regulars?: string;
  json?: boolean;
}

function parseOrigin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("Give the server's address, such as http://127.0.0.1:8787.");
}

async function populate({ url, regulars: file, json, ...crowd }: Flags): Promise<void> {
  const tokens = file ? readRegulars(file) : [];
  const bar = new SingleBar({ format: "{bar} {value} of {total} weeks", clearOnComplete: true });
  bar.start(weeksPlanned(crowd), 0);
  try {
    const played = await playCrowd(url, crowd, { tokens, onWeek: () => bar.increment() });
    bar.stop();
    if (json) return console.log(JSON.stringify(played));
    const weeks = `${counted(played.daily, "daily", "dailies")}, ${counted(played.practice, "practice week")}`;
    console.log(`Bots played ${weeks} and ${counted(played.career, "career week")}.`);
    console.log(`See them at ${url}/dashboard, by the link that the server printed.`);
  } finally {
    bar.stop();
    if (file && tokens.length > 0) saveRegulars(file, tokens);
  }
}

function explain(error: unknown, url: string): string {
  // fetch throws a TypeError with a cause when nothing answers.
  if (error instanceof TypeError && error.cause)
    return `Nothing answers at ${url}. Run \`npm start\`, or give --url.`;
  if (error instanceof SyntaxError) return `${url} does not answer as a Second Wind server would.`;
  return error instanceof Error ? error.message : String(error);
}

export const populateCommand: Command = new Command("populate")
  .description("have bots play a running server, to fill its dashboard")
  .option("--url <url>", "the server", parseOrigin, "http://127.0.0.1:8787")
  .option("--players <count>", "bots that play the daily; every third also practises", wholeNumber(0), 24)
  .option("--careers <count>", "bots that work a career", wholeNumber(0), 3)
  .option("--weeks <count>", "weeks that each career works", wholeNumber(1), 8)
  .option("--regulars <file>", "keep the bots' tokens here, so that the same bots come back next time")
  .option("--json", "print the counts as JSON")
  .action((flags: Flags) =>
    populate(flags).catch((error) => populateCommand.error(explain(error, flags.url))),
  );
