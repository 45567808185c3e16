import "./card.css";
import type { VNode } from "preact";
import { at } from "../../../shared/core/lists.ts";
import { counted, dollars, thousands } from "../../../shared/core/words.ts";
import type { CareerCard, Totals } from "../../../shared/game/career/schema.ts";
import { Sheet } from "../../base/ui/sheet.tsx";

export function figuresOf({
  nightsWon,
  cleanWeeks,
  bestWeek,
  records,
  gems,
  worth,
}: Totals): [string, string][] {
  return [
    ["Nights won", thousands(nightsWon)],
    ["Clean weeks", thousands(cleanWeeks)],
    ["Best week", dollars(bestWeek)],
    ["Records", thousands(records)],
    ["Gems", thousands(gems)],
    ["Digging score", dollars(worth)],
  ];
}

export function Laminated({
  card,
  licences,
}: {
  card: CareerCard;
  licences: readonly { name: string }[];
}): VNode {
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
        <p class="eyebrow">Second Wind · {counted(card.week, "week")} in</p>
      </header>
      <h2>{card.title}</h2>
      <p class="stamp warn">{at(licences, card.topGrade - 1).name} licence</p>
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

export function Epilogue({ card: { epilogue } }: { card: CareerCard }): VNode | null {
  if (!epilogue) return null;
  return (
    <Sheet edge="navy" class="career-epilogue">
      <h2>Epilogue</h2>
      {epilogue.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Sheet>
  );
}
