import "./statistics.css";
import type { VNode } from "preact";
import type { Statistics } from "../../shared/api/players.ts";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import { counted, dollars } from "../../shared/core/words.ts";
import { api, useApi } from "../base/api/client.ts";
import { ActionBar, LinkButton } from "../base/ui/button.tsx";
import { dateInWords, dayAndMonth } from "../base/ui/dates.ts";
import { Frame } from "../base/ui/frame.tsx";
import { Reply } from "../base/ui/request.tsx";
import { Row, Rows, Sheet } from "../base/ui/sheet.tsx";
import { Reminder } from "../week/result/countdown.tsx";
import { Figures } from "../week/result/figures.tsx";
import { rainChecksInWords } from "../week/result/standing-sheet.tsx";

interface Bar {
  label: string;
  value: number;
  text: string;
}

function Bars({ title, bars, most }: { title: string; bars: Bar[]; most?: number }): VNode {
  const longest = most ?? Math.max(1, ...bars.map(({ value }) => value));
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <dl class="bars">
        {bars.map(({ label, value, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <i style={{ width: `calc((100% - 3.5em) * ${value / longest})` }} />
              <b>{text}</b>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Charts({ statistics }: { statistics: Statistics }): VNode {
  const { played, weeksByNightsWon, winsByNight, recent } = statistics;
  const byNight = winsByNight.map((wins, night) => ({
    label: WEEKDAYS[night] ?? "",
    value: wins,
    text: `${Math.round((100 * wins) / played)}%`,
  }));
  const byWins = weeksByNightsWon.map((weeks, wins) => ({
    label: counted(wins, "night"),
    value: weeks,
    text: String(weeks),
  }));
  const scores = recent.map(({ date, score }) => ({
    label: dayAndMonth(date),
    value: score,
    text: dollars(score),
  }));
  return (
    <>
      <Bars title="How often you win each night" bars={byNight} most={played} />
      <Bars title="Weeks, by nights won" bars={byWins.toReversed()} />
      <Bars title="Latest scores" bars={scores.toReversed()} />
    </>
  );
}

function Logbook({ statistics }: { statistics: Statistics }): VNode {
  const { played, streak, best, meanScore, callouts } = statistics;
  return (
    <>
      <Sheet>
        <p class="eyebrow">Ranked dailies</p>
        <h1>Statistics</h1>
        <Figures
          of={{ Streak: streak.current, "Best streak": streak.best, "Rain checks": streak.rainChecks }}
        />
        <p class="small soft">
          {rainChecksInWords(streak)} <Reminder />
        </p>
        {callouts.best && (
          <Rows>
            <Row label="Callouts played" note={`${callouts.won} won`} value={String(callouts.played)} />
            <Row
              label="Best Callout"
              note={<a href={`/c/${callouts.best.date}`}>{dateInWords(callouts.best.date)}</a>}
              value={callouts.best.score}
            />
            <Row label="Average Callout" value={callouts.meanScore} />
          </Rows>
        )}
        {best ? (
          <Rows>
            <Row label="Weeks played" value={String(played)} />
            <Row
              label="Best score"
              note={<a href={`/d/${best.date}`}>{dateInWords(best.date)}</a>}
              value={best.score}
            />
            <Row label="Average score" value={meanScore} />
          </Rows>
        ) : (
          <p>
            {callouts.best ? "No week yet." : "A clean logbook."} Finish a whole week and it will have
            something to say.
          </p>
        )}
      </Sheet>
      {played > 0 && <Charts statistics={statistics} />}
      <ActionBar>
        <LinkButton href="/archive">Archive</LinkButton>
        <LinkButton kind="primary" href="/week">
          Today's week
        </LinkButton>
      </ActionBar>
    </>
  );
}

export function StatisticsPage(): VNode {
  return (
    <Frame title="Statistics">
      <Reply to={useApi(api.me.statistics.$get, {})}>
        {(statistics) => <Logbook statistics={statistics} />}
      </Reply>
    </Frame>
  );
}
