import type { EntriesQuery } from "../../shared/api/control.ts";
import type { Crowd } from "../../shared/api/crowd.ts";
import { type Board, ContestMode, type DayInfo, type Standing } from "../../shared/api/days.ts";
import type { Result } from "../../shared/core/result.ts";
import { ok } from "../../shared/core/result.ts";
import type { RulesetId } from "../../shared/game/week/schema.ts";
import { mayExist } from "../host.ts";
import { askObject } from "../objects.ts";
import { nowMs } from "../settings.ts";
import { NEWER_STORAGE, okJson } from "../storage/tables.ts";
import { type Entry, Scoreboard } from "./board.ts";
import { readCrowd } from "./crowd.ts";
import { type DayEnv, Dealer } from "./dealer.ts";
import { closesAt, hasClosed } from "./window.ts";

/** A standing as JSON text, which is null on a void date. */
export type Place = Result<string> & Pick<DayInfo, "voided">;

/** One for each date: what it has dealt, and the board and crowd of each game. Callers decide who may see what. */
export class Day extends Dealer {
  /**
   * Takes every entry stamped before the close, however late it arrives. But while the clock says open and the seed
   * has been shown, the clock has gone back, and a new entry may have been played with the seed in hand.
   */
  enter(
    date: string,
    entries: Entry[],
    mode: ContestMode = "daily",
  ): Promise<Result<{ turnedAway: boolean }>> {
    return this.withSeed(date, () => {
      const board = new Scoreboard(this.sql, mode);
      const isClockBack = this.hasClosed(date) && !hasClosed(date, nowMs(this.env));
      const isLate = ({ finishedAt, playerId }: Entry): boolean =>
        finishedAt >= closesAt(date) || (isClockBack && !board.has(playerId));
      const taken = entries.filter((entry) => !isLate(entry));
      this.ctx.storage.transactionSync(() => {
        for (const entry of taken) board.enter(entry);
      });
      return ok({ turnedAway: taken.length < entries.length });
    });
  }

  forget(playerId: string): Result<null> {
    if (!this.isReadable) return NEWER_STORAGE;
    this.ctx.storage.transactionSync(() => {
      for (const mode of ContestMode.options) new Scoreboard(this.sql, mode).forget(playerId);
    });
    return ok(null);
  }

  board(bots: boolean, date: string, mode: ContestMode = "daily"): Promise<Result<string>> {
    return this.withSeed(date, () => {
      const voided = this.stored("voided");
      return okJson<Board>(
        voided ? { players: 0, top: [], histogram: [], voided } : new Scoreboard(this.sql, mode).read(bots),
      );
    });
  }

  standing(playerId: string, date: string, mode: ContestMode = "daily"): Promise<Place> {
    return this.place(date, () => new Scoreboard(this.sql, mode).standingOf(playerId));
  }

  wouldStand(score: number, bot: boolean, date: string, mode: ContestMode): Promise<Place> {
    return this.place(date, () => new Scoreboard(this.sql, mode).wouldStand({ score, bot: Number(bot) }));
  }

  crowd(bots: boolean, date: string, mode: ContestMode): Promise<Result<string>> {
    return this.withSeed(date, () => okJson<Crowd>(readCrowd(this.sql, { mode, bot: Number(bots) })));
  }

  entries(query: EntriesQuery): Result<string> {
    return this.isReadable ? new Scoreboard(this.sql, query.mode).list(query) : NEWER_STORAGE;
  }

  strike(playerId: string, struck: boolean, mode: ContestMode): Result<null> {
    if (!this.isReadable) return NEWER_STORAGE;
    this.ctx.storage.transactionSync(() => new Scoreboard(this.sql, mode).strike(playerId, struck));
    return ok(null);
  }

  /** With no reason, the date stands again. Entries are taken all the while, so its boards come back whole. */
  setVoid(reason: string | null): Result<null> {
    if (!this.isReadable) return NEWER_STORAGE;
    this.sql.exec("DELETE FROM fixed WHERE name = 'voided'");
    if (reason !== null) this.keep("voided", reason);
    return ok(null);
  }

  /** A void date has no board to stand on. */
  private async place(date: string, find: () => Standing | null): Promise<Place> {
    const voided = this.isReadable ? this.stored("voided") : undefined;
    return voided ? { ...okJson(null), voided } : this.withSeed(date, () => okJson(find()));
  }
}

export interface HasDays extends DayEnv {
  DAY: DurableObjectNamespace<Day>;
}

/** Left to itself, a Day lives near whoever first asks for it, who is often in the world's earliest time zone. */
export function dayOf({ DAY, DAY_LOCATION }: HasDays, date: string): DurableObjectStub<Day> {
  return DAY.getByName(date, { locationHint: DAY_LOCATION });
}

export function askDay<Value>(
  env: HasDays,
  date: string,
  call: (day: DurableObjectStub<Day>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`day ${date}`, () => call(dayOf(env, date)));
}

/** Whether a date's par has been worked out. Asking makes no file for a date that nobody has opened. */
export async function hasBenchmark(
  env: HasDays,
  date: string,
  ruleset?: RulesetId,
): Promise<Result<boolean>> {
  if (!(await mayExist(env, "Day", env.DAY.idFromName(date)))) return ok(false);
  const progress = await askDay(env, date, (day) => day.progress(date, ruleset));
  return progress.ok ? ok(progress.value.hasBenchmark) : progress;
}
