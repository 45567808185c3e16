import "../board/board.css";
import type { VNode } from "preact";
import type { CrewBoard } from "../../../shared/api/crews.ts";
import type { ContestMode } from "../../../shared/api/days.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";
import { useToday } from "../../base/api/today.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { dateInWords } from "../../base/ui/dates.ts";
import { useEntryState } from "../../base/ui/entry-state.ts";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Tabs } from "../../base/ui/tabs.tsx";
import { VoidNote } from "../../week/result/void-note.tsx";
import { ContestChoice, contestIn, playPath } from "../board/contest-choice.tsx";
import { Members } from "./members.tsx";
import { Name } from "./name.tsx";

type Span = "today" | "week";
type Order = "byScore" | "bySkill";

const SPANS: { value: Span; label: string }[] = [
  { value: "today", label: "Today" },
  { value: "week", label: "Last seven days" },
];

const ORDERS: { value: Order; label: string }[] = [
  { value: "byScore", label: "By score" },
  { value: "bySkill", label: "By skill" },
];

const MEANINGS: Record<Span, Record<Order, string>> = {
  today: { byScore: "Today's scores.", bySkill: "Pay given up against the best rigs. Less is better." },
  week: {
    byScore: "Seven days' scores, added up.",
    bySkill: "Pay given up on an average day. Less is better.",
  },
};

/** Those who have yet to play come last, with no rank. */
function Ranking({ crew, span, order }: { crew: CrewBoard; span: Span; order: Order }): VNode {
  const ranking = crew[span][order];
  const places = crew.members
    .map((member) => ({ member, place: ranking.find(({ memberId }) => memberId === member.memberId) }))
    .sort((a, b) => (a.place?.rank ?? crew.members.length + 1) - (b.place?.rank ?? crew.members.length + 1));
  return (
    <ol class="places plain">
      {places.map(({ member, place }) => (
        <li key={member.memberId} class={member.you ? "you" : ""}>
          <b class="display">{place?.rank}</b>
          <span>
            <Name>{member.nickname}</Name>
            {member.you && " (you)"}
            {span === "week" && place && <small>{counted(place.played, "day")} played</small>}
          </span>
          {place ? <b class="display">{dollars(Math.round(place.value))}</b> : <small>Not in yet</small>}
        </li>
      ))}
    </ol>
  );
}

function Crew({ crew, mode, reload }: { crew: CrewBoard; mode: ContestMode; reload: () => void }): VNode {
  const [span, setSpan] = useEntryState<Span>("span", "today");
  const [order, setOrder] = useEntryState<Order>("order", "byScore");
  const hasPlayed = crew.members.some(
    ({ you, scores }) => you && scores.some(({ date }) => date === crew.date),
  );
  const invitation = `Join my crew in Second Wind:\n${location.origin}${crew.invitePath}`;
  return (
    <>
      <VoidNote date={crew.date} />
      <Sheet>
        <p class="eyebrow">Crew · {dateInWords(crew.date)}</p>
        <h1>
          <Name>{crew.name}</Name>
        </h1>
        <ContestChoice mode={mode} />
        <Tabs label="Days" tabs={SPANS} value={span} onChange={setSpan}>
          <Choice label="Order" options={ORDERS} value={order} onChange={setOrder} />
          <p class="small soft">{MEANINGS[span][order]}</p>
          <Ranking crew={crew} span={span} order={order} />
        </Tabs>
      </Sheet>
      <Members crew={crew} reload={reload} />
      <ActionBar>
        {!hasPlayed && <LinkButton href={playPath(mode, crew.date)}>Play today</LinkButton>}
        <ShareButton kind="primary" text={invitation}>
          Invite a mate
        </ShareButton>
      </ActionBar>
    </>
  );
}

export function CrewPage({ params, query }: PageProps): VNode {
  const mode = contestIn(query);
  const today = useToday();
  const fetched = useApi(
    api.crews[":id"].$get,
    today ? { param: { id: params.crewId ?? "" }, query: { date: today, mode } } : null,
  );
  return (
    <Frame title="Your crew">
      <Reply to={fetched}>{(crew) => <Crew crew={crew} mode={mode} reload={fetched.reload} />}</Reply>
    </Frame>
  );
}
