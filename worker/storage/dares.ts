import { LIMITS } from "../../shared/api/common.ts";
import type { Dare, DareCard, DareList, ResultCard } from "../../shared/api/dares.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { ID_PATTERN } from "../codes.ts";
import { askObject } from "../objects.ts";

// A dare joins players who have no other tie, so it is kept in D1. Each player's outbox writes their own side.

export const DARE_NOT_FOUND: Refused = refuse(
  "dare-not-found",
  "No such dare. The link may be cut short, or whoever sent it has left the game.",
);

const DARES_LISTED = 30;

/** The name is kept apart, since it can change. */
type Terms = Omit<ResultCard, "name" | "score"> & {
  /** Two results can be set side by side only if they were played by the same figures. */
  edition: string;
};

export interface Side {
  dareId: string;
  score: number;
  replayId: string;
  joinedAt: number;
  /** The darer's alone. */
  terms?: Terms;
}

/** Safe to repeat. An answer is dropped if the dare has gone, or already has its fill. */
export async function addSide(db: D1Database, playerId: string, name: string, side: Side): Promise<void> {
  const { dareId, score, replayId, joinedAt, terms } = side;
  const query = `INSERT OR IGNORE INTO dare_sides SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
    WHERE ?7 IS NOT NULL OR (SELECT count(*) FROM dare_sides WHERE dare_id = ?1) BETWEEN 1 AND ${LIMITS.dareAnswers}`;
  await db
    .prepare(query)
    .bind(dareId, playerId, name, score, replayId, joinedAt, terms ? JSON.stringify(terms) : null)
    .run();
}

export async function renameSides(db: D1Database, playerId: string, name: string): Promise<void> {
  await db.prepare("UPDATE dare_sides SET name = ? WHERE player_id = ?").bind(name, playerId).run();
}

/** Their answers go, and their own dares with every answer to them. */
export async function forgetSides(db: D1Database, playerId: string): Promise<void> {
  const query = `DELETE FROM dare_sides WHERE player_id = ?1
    OR dare_id IN (SELECT dare_id FROM dare_sides WHERE player_id = ?1 AND card IS NOT NULL)`;
  await db.prepare(query).bind(playerId).run();
}

interface SideRow {
  playerId: string;
  name: string;
  score: number;
  replayId: string;
  card: string | null;
}

function cardOf(dareId: string, { name, score, card }: Pick<SideRow, "name" | "score" | "card">): DareCard {
  const { edition: _, ...terms }: Terms = JSON.parse(card ?? "{}");
  return { ...terms, dareId, name, score };
}

export interface OpenedDare {
  /** As one reader may see it. */
  dare: Dare;
  edition: string;
  isFull: boolean;
}

/** `readerId` must have been proved. A stranger has none. */
export async function readDare(
  db: D1Database,
  dareId: string,
  readerId?: string,
): Promise<Result<OpenedDare>> {
  if (!ID_PATTERN.test(dareId)) return DARE_NOT_FOUND;
  const query = `SELECT player_id AS playerId, name, score, replay_id AS replayId, card FROM dare_sides
    WHERE dare_id = ? ORDER BY card IS NULL, joined_at DESC`;
  const rows = await askObject("dares", async () =>
    ok((await db.prepare(query).bind(dareId).all<SideRow>()).results),
  );
  if (!rows.ok) return rows;
  const [darer] = rows.value;
  if (!darer?.card) return DARE_NOT_FOUND;
  const own = rows.value.find(({ playerId }) => playerId === readerId);
  const shown = own === darer ? rows.value : own ? [darer, own] : [];
  const sides = shown.map((row) => ({
    name: row.name,
    score: row.score,
    replayId: row.replayId,
    you: row === own,
  }));
  const { edition }: Terms = JSON.parse(darer.card);
  return ok({
    dare: { ...cardOf(dareId, darer), sides },
    edition,
    isFull: rows.value.length > LIMITS.dareAnswers,
  });
}

type ListedRow = SideRow & {
  dareId: string;
  yourScore: number;
  at: number;
  answers: number;
  bestAnswer: number | null;
};

export function listDares(db: D1Database, playerId: string): Promise<Result<DareList>> {
  const query = `SELECT own.dare_id AS dareId, own.score AS yourScore, own.joined_at AS at,
      darer.player_id AS playerId, darer.name, darer.score, darer.card,
      (SELECT count(*) - 1 FROM dare_sides WHERE dare_id = own.dare_id) AS answers,
      (SELECT max(score) FROM dare_sides WHERE dare_id = own.dare_id AND card IS NULL) AS bestAnswer
    FROM dare_sides AS own JOIN dare_sides AS darer ON darer.dare_id = own.dare_id AND darer.card IS NOT NULL
    WHERE own.player_id = ? ORDER BY own.joined_at DESC LIMIT ${DARES_LISTED}`;
  return askObject("dares", async () => {
    const { results } = await db.prepare(query).bind(playerId).all<ListedRow>();
    const dares = results.map((row) => {
      const { dareId, yourScore, at, answers, bestAnswer } = row;
      return { ...cardOf(dareId, row), sent: row.playerId === playerId, answers, bestAnswer, yourScore, at };
    });
    return ok({ dares });
  });
}
