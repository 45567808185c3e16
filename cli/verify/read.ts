import { createReadStream } from "node:fs";
import { ok, type Result, refuse } from "../../shared/core/result.ts";
import { whyUnreadable } from "../system-error.ts";

/** A week's longest log, generously indented and in UTF-16, is a few megabytes. */
const MOST_BYTES = 32_000_000;

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** A file's text, in whichever Unicode encoding an editor or a shell left it. "-" is standard input. */
export async function readText(path: string): Promise<Result<string>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_BYTES) return refuse("too-big", "The file is far too big to be a replay.");
      chunks.push(chunk);
    }
  } catch (error) {
    return refuse("cannot-read", whyUnreadable(error, "replay file"));
  }
  const bytes = Buffer.concat(chunks);
  return ok(new TextDecoder(encodingOf(bytes)).decode(bytes));
}
