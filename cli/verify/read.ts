import { createReadStream } from "node:fs";
import { ok, type Result, refuse } from "../../shared/core/result.ts";

/** A week's longest log, generously indented and in UTF-16, is a few megabytes. */
const MOST_BYTES = 32_000_000;

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder. Name the replay file inside it.",
  EACCES: "The file may not be read.",
};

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
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    return refuse("cannot-read", REASONS[code] ?? `The file could not be read (${error}).`);
  }
  const bytes = Buffer.concat(chunks);
  return ok(new TextDecoder(encodingOf(bytes)).decode(bytes));
}
