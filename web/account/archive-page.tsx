import "./archive.css";
import type { VNode } from "preact";
import type { ContestMode } from "../../shared/api/days.ts";
import type { Archive } from "../../shared/api/players.ts";
import { dayOfDate, FIRST_DAILY, parseIsoDate, WEEKDAYS, weekdayOf } from "../../shared/core/calendar.ts";
import { range } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { api, useApi } from "../base/api/client.ts";
import { useToday } from "../base/api/today.ts";
import { dateInWords, daysAfter, monthAndYear } from "../base/ui/dates.ts";
import { Frame, type PageProps } from "../base/ui/frame.tsx";
import { Icon, type IconName } from "../base/ui/icon.tsx";
import { Reply } from "../base/ui/request.tsx";
import { Sheet } from "../base/ui/sheet.tsx";
import { Loading } from "../base/ui/waiting.tsx";
import { ContestChoice, contestIn, playPath, under } from "../others/board/contest-choice.tsx";
import { Stepper } from "../others/board/stepper.tsx";

type Played = Archive["days"][number];

const LONGEST_MONTH = 31;

const STATUSES: Record<Played["status"], { word: string; icon: IconName }> = {
  ranked: { word: "Ranked", icon: "tick" },
  late: { word: "Finished late", icon: "clock" },
  practised: { word: "Practised", icon: "again" },
  unfinished: { word: "Unfinished", icon: "right" },
};

const WITHDRAWN = { word: "Played, and since withdrawn", icon: "close" } as const;

function monthOf(date: string): string {
  return date.slice(0, 7);
}

function DayCell({
  date,
  mode,
  today,
  played,
}: {
  mode: ContestMode;
  date: string;
  today: string;
  played: Played | undefined;
}): VNode {
  const number = Number(date.slice(8));
  if (date > today && !played) return <span class="soft">{number}</span>;
  const status = played?.withdrawn ? WITHDRAWN : played && STATUSES[played.status];
  const score = typeof played?.score === "number" && dollars(played.score);
  return (
    <a
      href={playPath(mode, date)}
      class={played?.status}
      aria-current={date === today ? "date" : undefined}
      aria-label={[dateInWords(date), status?.word, score].filter(Boolean).join(", ")}
    >
      <b>
        {number}
        {status && <Icon name={status.icon} />}
      </b>{" "}
      {score && <small>{score}</small>}
    </a>
  );
}

function Calendar({ first, mode, today }: { first: string; mode: ContestMode; today: string }): VNode {
  const dates = range(LONGEST_MONTH)
    .map((days) => daysAfter(first, days))
    .filter((date) => monthOf(date) === monthOf(first));
  const following = daysAfter(first, dates.length);
  const archive = useApi(api.me.archive.$get, { query: { month: monthOf(first), mode } });
  const draw = ({ days }: Archive): VNode => (
    <div class="calendar">
      {WEEKDAYS.map((name) => (
        <i key={name} class="eyebrow" aria-hidden="true">
          {name.slice(0, 3)}
        </i>
      ))}
      {range(weekdayOf(dayOfDate(first))).map((blank) => (
        <span key={blank} />
      ))}
      {dates.map((date) => (
        <DayCell
          key={date}
          date={date}
          mode={mode}
          today={today}
          played={days.find((day) => day.date === date)}
        />
      ))}
    </div>
  );
  return (
    <>
      <Stepper
        unit="month"
        title={monthAndYear(first)}
        earlier={first > FIRST_DAILY ? under(mode, `/archive/${monthOf(daysAfter(first, -1))}`) : null}
        later={following <= today ? under(mode, `/archive/${monthOf(following)}`) : null}
      />
      <Reply to={archive}>{draw}</Reply>
    </>
  );
}

/** The first of the month asked for, or of this month if that one has no dailies. */
function firstOf(month: string | undefined, today: string): string {
  const first = `${month}-01`;
  const hasDailies = parseIsoDate(first) !== null && first >= FIRST_DAILY && first <= today;
  return hasDailies ? first : `${monthOf(today)}-01`;
}

export function ArchivePage({ params, query }: PageProps): VNode {
  const mode = contestIn(query);
  const today = useToday();
  return (
    <Frame title="Archive">
      <Sheet>
        <h1>Archive</h1>
        <p>
          Every daily there has been, each as it was dealt. One that has closed plays as practice, and says
          where you would have ranked.
        </p>
        <ContestChoice mode={mode} />
        {today ? <Calendar first={firstOf(params.month, today)} mode={mode} today={today} /> : <Loading />}
        <p class="cluster small soft">
          {Object.values(STATUSES).map(({ word, icon }) => (
            <span key={word}>
              <Icon name={icon} /> {word}
            </span>
          ))}
        </p>
      </Sheet>
    </Frame>
  );
}
