import type { VNode } from "preact";
import type { RunResult } from "../../shared/api/runs.ts";
import { counted, dollars, thousands } from "../../shared/core/words.ts";
import { api, useApi } from "../api/client.ts";
import { ScoreChart } from "../board/histogram.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Figures } from "./figures.tsx";

function placeInWords({ standing, ranked }: RunResult): string {
  if (!ranked) return "The day had closed when you finished, so this one is unranked.";
  if (!standing) return "Your score is safe, and on its way to the board.";
  if (standing.percentile === null) return "First in. The board fills as the day goes round the world.";
  return `You beat ${standing.percentile}% of the ${counted(standing.players - 1, "other player")} so far.`;
}

/** Where a daily stands among the day's players. */
export function StandingSheet({ result, par }: { result: RunResult; par: number | null }): VNode {
  const me = useApi(api.me.$get, {}).result;
  const { standing, score } = result;
  return (
    <Sheet edge="navy">
      <Figures
        of={{
          [standing ? `Rank of ${thousands(standing.players)}` : "Rank"]: standing
            ? thousands(standing.rank)
            : "–",
          Par: par === null ? "–" : dollars(par),
          Streak: me?.ok ? me.value.streak.current : "–",
        }}
      />
      {standing && <ScoreChart bins={standing.histogram} you={score} par={par} />}
      <p>{placeInWords(result)}</p>
      {par !== null && <p class="small soft">Par is what the strong bot scored on this week.</p>}
      <LinkButton href={`/board/${result.date}`}>See the board</LinkButton>
    </Sheet>
  );
}
