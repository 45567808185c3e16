import { DurableObject } from "cloudflare:workers";
import { ok, type Result, refuse } from "../../shared/core/result.ts";

/** Milliseconds since 1970, or one of the platform's bookmarks. */
export type Moment = number | string;

/** Cloudflare keeps thirty days of an object's storage, which only the object itself can ask for. */
export class Rewindable<Env> extends DurableObject<Env> {
  /** It takes effect at the next restart. Gives the bookmark that undoes it. */
  async rewindTo(moment: Moment): Promise<Result<string>> {
    const { storage } = this.ctx;
    try {
      const bookmark = typeof moment === "string" ? moment : await storage.getBookmarkForTime(moment);
      return ok(await storage.onNextSessionRestoreBookmark(bookmark));
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return refuse("cannot-rewind", `Nothing was changed. The runtime says: ${cause}`);
    }
  }

  /** It never answers: the call fails as the object ends. */
  restart(): void {
    this.ctx.abort("The operator has rewound this object");
  }
}
