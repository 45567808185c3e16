import "./result.css";
import type { VNode } from "preact";
import grading from "../../../content/review/marks.json" with { type: "json" };
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { Review } from "../../../shared/game/review/schema.ts";
import type { WeekSummary, WeekView } from "../../../shared/game/week/schema.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { Tape } from "../../base/ui/tape.tsx";
import { signed } from "../../base/ui/words.ts";
import { SiteThumb } from "../../night/yard/site-thumb.tsx";
import { extrasIn, lostThePot, squallsOf, takingsOf } from "../strip/results.ts";
import { isCallout, weekName } from "../strip/title.ts";
import { MarkBadge, MarkKey, Squalls } from "./marks.tsx";
import { keyInWords } from "./share-text.ts";
import { storyOf } from "./story.ts";

interface ScoreProps {
  view: WeekView;
  summary: WeekSummary;
  review: Review | null;
  /** Played under another ruleset than its date's own. */
  isAside?: boolean | undefined;
}

function Nights({ view, review }: Pick<ScoreProps, "view" | "review">): VNode {
  return (
    <ol class="result-nights plain">
      {view.nights.map((result, index) => {
        const { night, won, story } = result;
        const mark = won ? review?.nights[index]?.mark : "lost";
        return (
          <li key={night}>
            {story && <SiteThumb site={story.site} storm={story.storm} />}
            <span class="eyebrow">{WEEKDAYS[night - 1]?.slice(0, 3)}</span>
            <span class="result-mark">{mark ? <MarkBadge mark={mark} /> : <Icon name="tick" />}</span>
            <Squalls lasted={squallsOf(result)} isBlown={lostThePot(result)} />
            <b class={won ? "display" : "display bad"}>{signed(takingsOf(result))}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** The parts of the pay that came of pushing it. A Classic week's is all one line. */
function Earnings({ view, summary }: Pick<ScoreProps, "view" | "summary">): VNode {
  const { nights, stereo } = view;
  if (!view.strip)
    return <Row label="Rigging" note="Pay, less what the rigs cost" value={signed(summary.takings)} />;
  const [extras = 0, overtime = 0, tracks = 0] = (["extras", "overtime", "tracks"] as const).map((line) =>
    nights.reduce((total, { invoice }) => total + (invoice[line] ?? 0), 0),
  );
  const { saved, offered } = extrasIn(nights);
  const squalls = nights.reduce((total, night) => total + squallsOf(night), 0);
  const hasAisle = view.strip.some(({ site }) => site === "wedding");
  const blown = nights.filter(lostThePot).length;
  const playing = stereo?.playing.map(({ id, genre, name }) => (
    <span key={id} class="result-track">
      <Tape genre={genre} /> {name}{" "}
    </span>
  ));
  return (
    <>
      <Row
        label={view.onlyNight ? "The job" : "Jobs"}
        note="Pay, less what the rigs cost"
        value={signed(summary.takings - extras - overtime - tracks)}
      />
      <Row
        label="Extras"
        note={`${saved} of ${offered} came through${hasAisle ? ", with any aisle kept clear" : ""}`}
        value={signed(extras)}
      />
      <Row
        label="Overtime"
        note={`${counted(squalls, "squall")} lasted${blown > 0 ? `, ${blown} too many` : ""}`}
        value={signed(overtime)}
      />
      {(tracks > 0 || Boolean(playing?.length)) && (
        <Row label="Track bonuses" note={playing} value={signed(tracks)} />
      )}
    </>
  );
}

/** One night's mark, in words. */
function OneNight({ view, review }: Pick<ScoreProps, "view" | "review">): VNode | null {
  const [result] = view.nights;
  const mark = result?.won ? review?.nights[0]?.mark : "lost";
  if (!result || !mark) return null;
  return (
    <p class="result-night cluster">
      <MarkBadge mark={mark} /> <b class="display">{grading.marks[mark].name}</b>
      {mark !== "lost" && <span class="small soft">{keyInWords(view, [mark], () => "")}</span>}
      <Squalls lasted={squallsOf(result)} isBlown={lostThePot(result)} />
    </p>
  );
}

function FrontPage({ view, isAside }: Pick<ScoreProps, "view" | "isAside">): VNode {
  const { masthead, edition, headline, standfirst, site, storm } = storyOf(view);
  return (
    <div class="front-page">
      <p class="front-masthead">{masthead}</p>
      <p class="front-dateline small">
        <span>{weekName(view, { isAside })}</span> <span>{edition}</span>
      </p>
      <p class="front-headline display">{headline}</p>
      <SiteThumb site={site} storm={storm} />
      <p class="small">
        {standfirst} {view.occasion?.ending} <span class="soft">File photo.</span>
      </p>
    </div>
  );
}

/** The local paper's front page, the score, and the lines that add up to it. */
export function ScoreSheet({ view, summary, review, isAside }: ScoreProps): VNode {
  const { bag, float, onlyNight } = view;
  const writtenOff = summary.wallet - (float + summary.takings - bag.spent);
  const haul = `${counted(bag.finds.length, "record")} worth ${dollars(bag.worth)}, for ${dollars(bag.spent)}`;
  return (
    <Sheet edge={view.broke || summary.nightsWon === 0 ? "red" : "green"}>
      <FrontPage view={view} isAside={isAside} />
      <div class="spread">
        <h1 class="week-score">
          <span class="unseen">Score </span>
          {dollars(summary.score)}
        </h1>
        <p class="stamp">{onlyNight ? `Night ${summary.nightsWon ? "won" : "lost"}` : summary.grade.name}</p>
      </div>
      {!onlyNight && <p>{summary.grade.remark}</p>}
      {isCallout(view) ? <OneNight view={view} review={review} /> : <Nights view={view} review={review} />}
      {review && !isCallout(view) && <MarkKey hasLadder={Boolean(view.strip)} />}
      <Rows>
        <Row label="Opening float" value={float} />
        <Earnings view={view} summary={summary} />
        {!onlyNight && <Row label="Red Ticket Day" note={haul} value={signed(bag.worth - bag.spent)} />}
        {writtenOff > 0 && (
          <Row label="Written off" note="You can't pay what you haven't got" value={signed(writtenOff)} />
        )}
      </Rows>
    </Sheet>
  );
}
