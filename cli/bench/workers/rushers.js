// The clients of `bench rush`, on a thread of their own so that their work is not timed as a player's wait.
const { get } = require("node:http");
const { setTimeout: sleep } = require("node:timers/promises");
const { parentPort, workerData } = require("node:worker_threads");

function ask(url, headers) {
  return new Promise((done, fail) => {
    get(url, { headers }, (reply) => reply.resume().on("end", () => done(reply))).on("error", fail);
  });
}

/** Asks for each path in turn, over and over, and waits only when told to. */
async function rush({ token, address, paths }) {
  const headers = { Authorization: `Bearer ${token}`, "CF-Connecting-IP": address };
  const barredUntil = new Map();
  for (let turn = 0; ; turn++) {
    const { kind, path } = paths[turn % paths.length];
    if (Date.now() < (barredUntil.get(kind) ?? 0)) {
      await sleep(1);
      continue;
    }
    const reply = await ask(`${workerData.url}/api/v1${path}`, headers);
    barredUntil.set(kind, Date.now() + 1000 * Number(reply.headers["retry-after"] ?? 0));
    parentPort.postMessage(`${kind} ${reply.statusCode}`);
  }
}

workerData.clients.forEach(rush);
