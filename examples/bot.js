// Plays today's daily through the HTTP API alone, and needs no packages. Start a server, and then:
//
//   node examples/bot.js http://127.0.0.1:8787
//
// It takes its rigs from the moves that each reply lists. A better bot would read `view` and rig sails of its own.
import { setTimeout as sleep } from "node:timers/promises";

const server = process.argv[2] ?? "http://127.0.0.1:8787";
const headers = { "Content-Type": "application/json" };

/** Any request may be sent again when the server asks for a wait: an action is applied only once. */
async function call(method, path, body) {
  const response = await fetch(new URL(`/api/v1${path}`, server), {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (response.ok) return reply;
  if (!response.headers.has("Retry-After")) throw new Error(`${reply.error.code}: ${reply.error.message}`);
  await sleep(1000 * response.headers.get("Retry-After"));
  return call(method, path, body);
}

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

const { token } = await call("POST", "/players", { bot: true });
headers.Authorization = `Bearer ${token}`;

const { now } = await call("GET", "/health");
const date = new Date(now).toISOString().slice(0, 10);

let run = await call("POST", "/runs", { mode: "daily", date });
while (!run.finished) {
  run = await call("POST", `/runs/${run.runId}/actions`, { revision: run.revision, action: choose(run) });
}

const { name } = await call("GET", "/me");
for (const { night, won, story } of run.view.nights) {
  const where = story ? ` (${story.storm} at ${story.site}; squalls lasted: ${story.squalls})` : "";
  console.log(`Night ${night}: ${won ? "won" : "lost"}${where}`);
}
console.log(`${name} scored $${run.score} on ${date}.`);
