// Plays today's daily through the HTTP API alone, and needs no packages. Start a server, and then:
//
//   node examples/bot.js http://127.0.0.1:8787
//
// It picks only from the moves that each reply lists. A better bot would read `view` and rig sails of its own.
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
  const rigs = moves.filter(({ type }) => type === "lock-in");
  const isRough = view.night?.sheet.forecast.ratedGustMs > 15;
  return (isRough && rigs[1]) || moves[0];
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
for (const { night, won } of run.view.nights) console.log(`Night ${night}: ${won ? "won" : "lost"}`);
console.log(`${name} scored $${run.score} on ${date}.`);
