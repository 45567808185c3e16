import "./card.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { at } from "../../../shared/core/lists.ts";
import { counted, dollars, fill, thousands } from "../../../shared/core/words.ts";
import type { CareerCard, CareerView, Totals } from "../../../shared/game/career/schema.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";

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

function figuresOf({ nightsWon, cleanWeeks, bestWeek, records, gems, worth }: Totals): [string, string][] {
  return [
    ["Nights won", thousands(nightsWon)],
    ["Clean weeks", thousands(cleanWeeks)],
    ["Best week", dollars(bestWeek)],
    ["Records", thousands(records)],
    ["Gems", thousands(gems)],
    ["Digging score", dollars(worth)],
  ];
}

export function Card({ view }: CareerProps): VNode {
  const { card } = view;
  if (!card) return <SoFar view={view} />;
  const licence = at(view.licence.grades, card.topGrade - 1).name;
  const text = cardText(card, licence, `${location.origin}/career`);
  return (
    <>
      <Laminated card={card} licence={licence} />
      <p class="soft">{lines.card.issued}</p>
      <ActionBar>
        <LinkButton href="/career">Work on</LinkButton>
        <ShareButton kind="primary" text={text}>
          Share
        </ShareButton>
      </ActionBar>
    </>
  );
}

function Laminated({ card, licence }: { card: CareerCard; licence: string }): VNode {
  const figures = [
    ...figuresOf(card),
    ["Savings", dollars(card.savings)],
    ["Upgrades", thousands(card.workshopLevels)],
    ["Ships", thousands(card.ships)],
  ];
  return (
    <article class="career-card night">
      <header>
        <svg viewBox="10 12 48 40" aria-hidden="true">
          <path d="M13 15Q30 27 50 21Q46 32 54 43Q37 37 23 48Q25 29 13 15Z" />
        </svg>
        <p class="eyebrow">Second Wind · {card.week} weeks in</p>
      </header>
      <h1>{card.title}</h1>
      <p class="stamp warn">{licence} licence</p>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="small soft">{name}</dt>
            <dd class="display">{figure}</dd>
          </div>
        ))}
      </dl>
    </article>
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
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
