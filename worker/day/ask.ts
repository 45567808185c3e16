import type { Result } from "../../shared/core/result.ts";
import type { Env } from "../env.ts";
import { askObject } from "../objects.ts";
import type { Day } from "./day.ts";

export function askDay<Value>(
  env: Env,
  date: string,
  call: (day: DurableObjectStub<Day>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`day ${date}`, () => call(env.DAY.getByName(date)));
}
