import type { VNode } from "preact";
import type { DareList } from "../../../shared/api/dares.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";

export function answersTo({ answers, bestAnswer, score }: DareList["dares"][number]): string {
  if (bestAnswer === null) return "No takers yet.";
  const verdict =
    bestAnswer > score ? "which beats yours" : bestAnswer < score ? "so yours stands" : "level with yours";
  return `${counted(answers, "answer")}. ${answers > 1 ? "The best" : "It"} made ${dollars(bestAnswer)}, ${verdict}.`;
}

/** The latest dare that the player has sent, once somebody has answered it. */
export function DareNews(): VNode | null {
  const listed = useApi(api.me.dares.$get, {}).result;
  const dare = listed?.ok && listed.value.dares.find(({ sent }) => sent);
  if (!dare || dare.answers === 0) return null;
  return (
    <a class="card result-onward night" href={`/dare/${dare.dareId}`}>
      <b class="display">Your dare was answered</b>{" "}
      <span class="small">{answersTo(dare)} See both rigs.</span>
    </a>
  );
}
