import "./review.css";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import type { RunResult } from "../../../shared/api/runs.ts";
import { numberedTitle, WEEKDAYS } from "../../../shared/core/calendar.ts";
import { maxBy } from "../../../shared/core/lists.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { Review } from "../../../shared/game/review/schema.ts";
import { api, useApi } from "../../base/api/client.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { dateInWords } from "../../base/ui/dates.ts";
import { useEntryState } from "../../base/ui/entry-state.ts";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Tabs } from "../../base/ui/tabs.tsx";
import { signed } from "../../base/ui/words.ts";
import { CrowdSheet } from "../result/crowd-sheet.tsx";
import { Figures } from "../result/figures.tsx";
import { MarkBadge, MarkKey } from "../result/marks.tsx";
import { practicePath, weekPath } from "../result/share-text.ts";
import { NightPanel } from "./night-panel.tsx";
import { SalePanel } from "./sale-panel.tsx";

const SALE = "sale";

function Overview({ review, result }: { review: Review; result: RunResult }): VNode {
  const { score, par, givenUp, luck, cancelled } = review;
  return (
    <Sheet>
      <p class="eyebrow">
        {result.date
          ? dateInWords(result.date)
          : result.mode === "career"
            ? `Week ${result.week}`
            : "Practice"}{" "}
        · {review.title ? numberedTitle(review.title, result.date) : review.catch.name}
      </p>
      <h1>The review</h1>
      <Figures
        of={{
          Score: dollars(score),
          ...(par !== null && { Par: dollars(par) }),
          Skill: signed(-givenUp),
          Luck: signed(luck),
        }}
      />
      {cancelled > 0 && (
        <p class="small soft">Going broke cost you {counted(cancelled, "night")}, counted under skill.</p>
      )}
    </Sheet>
  );
}

function Key({ hasLadder, hasPar }: { hasLadder: boolean; hasPar: boolean }): VNode {
  return (
    <>
      <p class="small soft">
        Skill is the pay that your rigs gave up against the best, on the forecast. Luck is what happened next.
        {hasPar &&
          " Par is our strongest bot's score, with its own tracks and records, so the three do not add up to yours."}
      </p>
      <MarkKey hasLadder={hasLadder} />
    </>
  );
}

/** It opens on the night with most to teach. */
function WeekReview({ review, result }: { review: Review; result: RunResult }): VNode {
  const [tab, setTab] = useEntryState(
    "reviewTab",
    String(maxBy(review.nights, ({ givenUp }) => givenUp)?.night),
  );
  const night = review.nights.find((reviewed) => String(reviewed.night) === tab);
  const tabs = review.nights.map(({ night: number, mark }) => ({
    value: String(number),
    label: (
      <>
        <MarkBadge mark={mark} />{" "}
        {result.ruleset === "callout" ? "The Callout" : WEEKDAYS[number - 1]?.slice(0, 3)}
      </>
    ),
  }));
  return (
    <>
      <div class="review stack">
        <Overview review={review} result={result} />
        <Tabs
          label="Nights and the sale"
          tabs={review.sale ? [...tabs, { value: SALE, label: "Sale" }] : tabs}
          value={tab}
          onChange={setTab}
        >
          {night ? <NightPanel review={night} /> : review.sale && <SalePanel review={review.sale} />}
        </Tabs>
        {night && <CrowdSheet result={result} review={night} />}
        {night && <Key hasLadder={night.story !== undefined} hasPar={review.par !== null} />}
      </div>
      {result.mode === "career" ? (
        <ActionBar>
          <LinkButton kind="primary" href="/career">
            Back to work
          </LinkButton>
        </ActionBar>
      ) : (
        <ActionBar>
          {result.mode !== "practice" ? (
            <LinkButton href={weekPath(result)}>Result</LinkButton>
          ) : (
            <LinkButton href={`/r/${result.replayId}`}>Replay</LinkButton>
          )}
          <LinkButton kind="primary" href={practicePath(result, night?.night ?? null)}>
            Try this {night ? "night" : "week"} again
          </LinkButton>
        </ActionBar>
      )}
    </>
  );
}

export function ReviewPage({ params }: PageProps): VNode {
  const { week } = useLocation().query;
  const run = { param: { id: params.runId ?? "" } };
  const review = useApi(api.runs[":id"].review.$get, { ...run, query: { week } }, { settled: true });
  const result = useApi(api.runs[":id"].result.$get, run);
  return (
    <Frame title="The review">
      <Reply to={result}>
        {(latest) => (
          <Reply to={review}>
            {(reviewed) => (
              <WeekReview review={reviewed} result={week ? { ...latest, week: Number(week) } : latest} />
            )}
          </Reply>
        )}
      </Reply>
    </Frame>
  );
}
