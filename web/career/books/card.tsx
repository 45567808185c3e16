import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { at } from "../../../shared/core/lists.ts";
import { counted, dollars, fill } from "../../../shared/core/words.ts";
import type { CareerCard, CareerView } from "../../../shared/game/career/schema.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";
import { Epilogue, figuresOf, Laminated } from "./laminated.tsx";
import { RecentWeeks, RetiredCareers } from "./past.tsx";

/** The career card as a message to a friend. */
export function cardText(card: CareerCard, licence: string, link: string): string {
  return [
    `Second Wind, ${card.week} weeks on the coast: ${card.title}`,
    `⛈️ ${counted(card.nightsWon, "night")} won, ${counted(card.cleanWeeks, "clean week")}, ${licence} licence`,
    `💿 ${counted(card.records, "record")}, ${counted(card.gems, "gem")}, digging score ${dollars(card.worth)}`,
    `🚀 ${counted(card.ships, "ship")}, ${counted(card.portsKnown, "port")}`,
    `💰 Best week ${dollars(card.bestWeek)}`,
    link,
  ].join("\n");
}

function Behind({ view }: { view: CareerView }): VNode {
  const perks = view.season?.perks ?? [];
  return (
    <>
      {perks.length > 0 && (
        <Sheet edge="green">
          <h2>Prizes and keepsakes</h2>
          {perks.map(({ id, name, blurb }) => (
            <p key={id} class="small">
              <b>{name}.</b> {blurb}
            </p>
          ))}
        </Sheet>
      )}
      <RecentWeeks weekNumber={view.weekNumber} />
      <RetiredCareers licences={view.licence.grades} />
      <LinkButton href="/career/again">Start again</LinkButton>
    </>
  );
}

export function Card({ view }: CareerProps): VNode {
  const { card } = view;
  if (!card) return <SoFar view={view} />;
  const licence = at(view.licence.grades, card.topGrade - 1).name;
  const text = cardText(card, licence, `${location.origin}/career`);
  return (
    <>
      <h1 class="unseen">Career card</h1>
      <Laminated card={card} licences={view.licence.grades} />
      <p class="soft">{lines.card.issued}</p>
      <Epilogue card={card} />
      <Behind view={view} />
      <ActionBar>
        <LinkButton href="/career">Work on</LinkButton>
        <ShareButton kind="primary" text={text}>
          Share
        </ShareButton>
      </ActionBar>
    </>
  );
}

function SoFar({ view }: { view: CareerView }): VNode {
  return (
    <>
      <Sheet>
        <p class="eyebrow">
          Week {view.weekNumber} of {view.cardWeek}
        </p>
        <h1>The career so far</h1>
        <p>{fill(lines.card.toCome, { week: view.cardWeek })}</p>
        <Rows>
          {figuresOf(view.totals).map(([name, figure]) => (
            <Row key={name} label={name} value={figure} />
          ))}
        </Rows>
      </Sheet>
      <Behind view={view} />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
