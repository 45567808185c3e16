import type { GameEvent, Run } from "../../shared/game/schema.ts";

// Writing a reply as JSON costs more than playing the action, and most of a view is the same objects as in the
// last reply. So the text of those parts is kept.

/** Which of an object's fields outlast an action, and which have such fields inside them. */
interface Parts {
  readonly [field: string]: "lasting" | Parts;
}

const WEEK: Parts = {
  bag: "lasting",
  nights: "lasting",
  // Frames are all numbers. Apart from the events' text, V8 writes them on its fast path.
  night: { sheet: "lasting", quote: "lasting", outlook: { chart: "lasting" }, timeline: { frames: {} } },
  market: { bag: "lasting", paper: "lasting" },
};
const CAREER: Parts = { week: WEEK, workshop: "lasting", fleet: "lasting", coast: { towns: "lasting" } };

const texts = new WeakMap<object, string>();

function textOf(part: object): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

function write(value: object, parts: Parts | "lasting"): string {
  if (parts === "lasting") return textOf(value);
  if (Array.isArray(value)) return JSON.stringify(value);
  const others: Record<string, unknown> = {};
  let written = "";
  for (const field of Object.keys(value)) {
    const inner = Reflect.get(value, field);
    const innerParts = parts[field];
    if (innerParts && inner) written += `"${field}":${write(inner, innerParts)},`;
    else others[field] = inner;
  }
  const rest = JSON.stringify(others);
  return rest === "{}" ? `{${written.slice(0, -1)}}` : `{${written}${rest.slice(1)}`;
}

/** What `JSON.stringify` would give, but for the order of the fields. */
export function writeRun(run: Run, events?: GameEvent[]): string {
  return write({ events, ...run }, { view: run.view.kind === "week" ? WEEK : CAREER });
}
