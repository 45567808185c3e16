// Plays today's daily through the HTTP API. Start a server, and then:
//
//   node examples/bot.js http://127.0.0.1:8787
//
// It takes its rigs from the moves that each reply lists. A better bot would read `view` and rig sails of its own.
import { Client, ClientError } from "second-wind/client";

const USUAL_SERVER = "http://127.0.0.1:8787";

/** Rigs are listed cheapest first. The first move is always legal, and always brings the week nearer its end. */
function choose({ view, moves }) {
  const listed = (wanted) => moves.filter(({ type }) => type === wanted);
  const [tape] = listed("play-track");
  if (tape) return tape;
  // A night stops at knock-off only for a client that asks for the ladder.
  if (view.night?.phase === "lull") return { ...moves[0], ladder: true };
  if (view.night?.phase === "knock-off") {
    const [{ corners }] = view.night.knockOff.stays;
    const wouldHold = corners.every(({ loadKn, holdsKn }) => (loadKn.low + loadKn.high) / 2 < holdsKn.low);
    return { type: wouldHold ? "stay" : "bank" };
  }
  const isRough = view.night?.sheet.forecast.ratedGustMs > 15;
  return (isRough && listed("lock-in")[1]) || moves[0];
}

async function playToday(server) {
  const bot = await Client.newPlayer(server, { bot: true });
  const { now } = await bot.get("/health");
  const date = new Date(now).toISOString().slice(0, 10);
  const run = await bot.play(await bot.start({ mode: "daily", date }), choose);

  const { name } = await bot.get("/me");
  for (const { night, won, story } of run.view.nights) {
    const where = story ? ` (${story.storm} at ${story.site}; squalls lasted: ${story.squalls})` : "";
    console.log(`Night ${night}: ${won ? "won" : "lost"}${where}`);
  }
  console.log(`${name} scored $${run.score} on ${date}.`);
}

const [server = USUAL_SERVER] = process.argv.slice(2);
try {
  if (server.startsWith("-"))
    console.log(`Plays today's daily on the server that you name, or else on ${USUAL_SERVER}.`);
  else await playToday(server);
} catch (error) {
  if (!(error instanceof ClientError)) throw error;
  console.error(error.refusal.message);
  process.exitCode = 1;
}
