import type { Result } from "../../shared/core/result.ts";
import type { Env } from "../env.ts";
import { askObject } from "../objects.ts";
import type { Crew } from "./crew.ts";

export function askCrew<Value>(
  env: Env,
  crewId: string,
  call: (crew: DurableObjectStub<Crew>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`crew ${crewId}`, () => call(env.CREW.getByName(crewId)));
}
