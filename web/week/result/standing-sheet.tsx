import type { VNode } from "preact";
import type { Streak } from "../../../shared/api/players.ts";
import type { RunResult } from "../../../shared/api/runs.ts";
import { counted, dollars, thousands } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";
import { LinkButton } from "../../base/ui/button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Figures } from "./figures.tsx";
import { ScoreChart } from "./histogram.tsx";
import { boardPath } from "./share-text.ts";
import { voidInWords } from "./void-note.tsx";

/** Among so few, a percentage says less than the rank does. */
const FEW_PLAYERS = 3;

function placeInWords({ mode, standing, wouldStand, ranked, aside, voided, struck }: RunResult): string {
  if (voided) return voidInWords(voided);
  if (struck) return `This score has been struck from the board. The reason: “${struck}”`;
  const wouldBeat = wouldStand?.players
    ? ` It would have beaten ${wouldStand.percentile}% of the day's ${counted(wouldStand.players, "player")}.`
    : "";
  if (mode === "practice") return `Practice is unranked.${wouldBeat}`;
  if (aside) return "The board is for the date's own week, so this one is unranked.";
  if (!ranked) return `The day had closed when you finished, so this one is unranked.${wouldBeat}`;
  if (!standing) return "Your score is safe, and on its way to the board.";
  if (standing.percentile === null) return "First in. The board fills as the day goes round the world.";
  if (standing.players <= FEW_PLAYERS) return `Only ${standing.players} have finished so far.`;
  return `You beat ${standing.percentile}% of the ${counted(standing.players - 1, "other player")} so far.`;
}

export function rainChecksInWords({ rainChecks }: Streak): string {
  return rainChecks > 0
    ? `You have ${counted(rainChecks, "rain check")}. Each covers one missed day.`
    : "The Callout or the week keeps your streak. Every seven days earn a rain check, which covers a missed day.";
}

/** Where a score stands among the day's players, or would have, and beside par. */
export function StandingSheet({ result, par }: { result: RunResult; par: number | null }): VNode {
  const { standing, wouldStand, score, mode, date, ruleset } = result;
  const me = useApi(api.me.$get, mode === "practice" ? null : {}).result;
  const place = standing ?? (wouldStand?.players ? wouldStand : null);
  const rank = standing ? `Rank of ${thousands(standing.players)}` : place ? "Would have ranked" : "Rank";
  return (
    <Sheet edge="navy">
      <Figures
        of={{
          ...(place || mode !== "practice"
            ? { [rank]: place ? thousands(place.rank) : "–" }
            : { You: dollars(score) }),
          Par: par === null ? "–" : dollars(par),
          ...(mode !== "practice" && { Streak: me?.ok ? me.value.streak.current : "–" }),
        }}
      />
      {place && <ScoreChart bins={place.histogram} you={score} par={par} />}
      <p>{placeInWords(result)}</p>
      <p class="small soft">
        {par !== null &&
          `Par is what the strong bot scored on this ${ruleset === "callout" ? "night" : "week"}.`}{" "}
        {me?.ok && rainChecksInWords(me.value.streak)}
      </p>
      {date && <LinkButton href={boardPath(date, ruleset === "callout")}>See the board</LinkButton>}
    </Sheet>
  );
}
