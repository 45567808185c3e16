import { LIMITS } from "../../shared/api/common.ts";
import type { CrewCard, JoinRequest, NewCrewRequest } from "../../shared/api/crews.ts";
import { ok, type Result, refuse } from "../../shared/core/result.ts";
import { parsePastedKey } from "../codes.ts";
import {
  askCrew,
  askKnownCrew,
  CREW_NOT_FOUND,
  type Crew,
  MEMBER_NOT_FOUND,
  type Recruit,
} from "../crew/crew.ts";
import { UNAVAILABLE } from "../objects.ts";
import type { Account } from "./account.ts";
import { postToCrews, recentResults } from "./end-week.ts";
import { crewDestination } from "./messages.ts";

function unlist(account: Account, crewId: string): void {
  account.saveProfile({ crewIds: account.profile.crewIds.filter((id) => id !== crewId) });
}

/** A crew does not tell a member that they have left or been removed, so this is where they find out. */
export async function listCrews(account: Account): Promise<Result<CrewCard[]>> {
  const { id: playerId, crewIds } = account.profile;
  const cards: CrewCard[] = [];
  for (const crewId of crewIds) {
    const card = await askCrew(account.env, crewId, (crew) => crew.card(playerId));
    if (card.ok) cards.push(JSON.parse(card.value));
    else if (card.error.code === CREW_NOT_FOUND.error.code) unlist(account, crewId);
    else return card;
  }
  return ok(cards);
}

async function hasRoom(account: Account, crewId: string): Promise<boolean> {
  const fits = ({ crewIds } = account.profile): boolean =>
    crewIds.includes(crewId) || crewIds.length < LIMITS.crewsPerPlayer;
  if (!fits()) await listCrews(account);
  return fits();
}

function list(account: Account, crewId: string): void {
  account.saveProfile({ crewIds: [...new Set([...account.profile.crewIds, crewId])] });
}

/** Gives the crew's id. */
async function enlist(
  account: Account,
  { crewId, nickname }: { crewId: string; nickname: string },
  signOn: (crew: DurableObjectStub<Crew>, recruit: Recruit) => Promise<Result<null>>,
): Promise<Result<string>> {
  if (!(await hasRoom(account, crewId))) {
    return refuse("too-many-crews", `You can be in ${LIMITS.crewsPerPlayer} crews. Leave one first.`);
  }
  const { id: playerId, bot, crewIds } = account.profile;
  // Listed before joining, so that whatever fails, deleting the player reaches every crew with their nickname.
  list(account, crewId);
  const joined = await askCrew(account.env, crewId, (crew) => signOn(crew, { playerId, bot, nickname }));
  if (!joined.ok) {
    if (joined !== UNAVAILABLE && !crewIds.includes(crewId)) unlist(account, crewId);
    return joined;
  }
  account.commit(() => {
    list(account, crewId);
    for (const result of recentResults(account)) postToCrews(account, result, [crewId]);
  });
  await account.outbox.flush(crewDestination(crewId));
  return ok(crewId);
}

export function foundCrew(
  account: Account,
  crewId: string,
  request: NewCrewRequest,
): Promise<Result<string>> {
  return enlist(account, { crewId, ...request }, (crew, skipper) =>
    crew.found(crewId, request.name, skipper),
  );
}

export async function joinCrew(account: Account, { invite, nickname }: JoinRequest): Promise<Result<string>> {
  const key = parsePastedKey(invite);
  if (!key) return CREW_NOT_FOUND;
  const invited = await askKnownCrew(account.env, key.id, (crew) => crew.preview(key.secret));
  if (!invited.ok) return invited;
  return enlist(account, { crewId: key.id, nickname }, (crew, recruit) => crew.join(key.secret, recruit));
}

/** A crew keeps nothing of those who have gone, so it is the asker who knows a repeat from a mistake. */
export async function removeMember(
  account: Account,
  crewId: string,
  memberId: string,
): Promise<Result<null>> {
  const removed = await askKnownCrew<null>(account.env, crewId, (crew) =>
    crew.remove(account.profile.id, memberId),
  );
  const { removals = [], crewIds } = account.profile;
  const removal = `${crewId} ${memberId}`;
  const isGone =
    !removed.ok && [CREW_NOT_FOUND, MEMBER_NOT_FOUND].some(({ error }) => error.code === removed.error.code);
  const wasThere = removals.includes(removal) || (memberId === "me" && crewIds.includes(crewId));
  if (!removed.ok && !(isGone && wasThere)) return removed;
  account.saveProfile({ removals: [...new Set([...removals, removal])].slice(-LIMITS.crewMembers) });
  return ok(null);
}
