import "./dares.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Dare } from "../../../shared/api/dares.ts";
import type { StartRequest } from "../../../shared/api/runs.ts";
import type { Result } from "../../../shared/core/result.ts";
import { dollars } from "../../../shared/core/words.ts";
import { api, ask, askAsPlayer } from "../../base/api/client.ts";
import { useOnReturn } from "../../base/api/on-return.ts";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { Loading } from "../../base/ui/waiting.tsx";
import { CannotOpen } from "../../week/cannot-open.tsx";
import { Play } from "../../week/pages.tsx";
import { Showdown } from "./showdown.tsx";

/** Whoever has already played it has answered by opening the link. */
async function open(id: string): Promise<Result<Dare>> {
  const dare = await ask(api.dares[":id"].$get, { param: { id } });
  if (!dare.ok || dare.value.sides.length > 0) return dare;
  const answered = await askAsPlayer(api.dares[":id"].answers.$post, { param: { id } });
  return !answered.ok && answered.error.code === "run-not-finished" ? dare : answered;
}

/** A date's is the friend's own ranked attempt, if the day is still open. */
function requestFor({ date, seed, night, ruleset, aside }: Dare): StartRequest {
  if (date === null || night !== null)
    return {
      mode: "practice",
      ruleset,
      ...(date ? { date } : { seed: seed ?? "" }),
      ...(night && { night }),
    };
  return ruleset === "callout" ? { mode: ruleset, date } : { mode: "daily", date, ...(aside && { ruleset }) };
}

function Answering({ onShown }: { onShown: () => void }): VNode {
  useEffect(onShown, []);
  return <Loading>Getting the two rigs together…</Loading>;
}

/** The poster of what was played, until it has been. Then both rigs. */
export function DarePage({ params }: PageProps): VNode {
  const id = params.dareId ?? "";
  const [dare, setDare] = useState<Result<Dare> | null>(null);
  const load = (): void => void open(id).then(setDare);
  useEffect(load, [id]);
  // The darer comes back to look for answers. A failure then must not take the page away.
  useOnReturn(() => {
    if (dare?.ok && dare.value.sides.length > 0) void open(id).then((fresh) => fresh.ok && setDare(fresh));
  });
  if (!dare)
    return (
      <Frame title="A dare">
        <Loading />
      </Frame>
    );
  if (!dare.ok) return <CannotOpen title="Can't open that dare" problem={dare.error} onRetry={load} />;
  const { name, score, sides, ranked } = dare.value;
  if (sides.length > 0) return <Showdown dare={dare.value} />;
  const notice = (
    <p class="dare-notice">
      <b class="display">
        {name} made {dollars(score)}
        {!ranked && " in practice"}. Can you?
      </b>{" "}
      Afterwards you each see both rigs, side by side.
    </p>
  );
  return <Play request={requestFor(dare.value)} notice={notice} ending={<Answering onShown={load} />} />;
}
