import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { at } from "../../../shared/core/lists.ts";
import { fill } from "../../../shared/core/words.ts";
import type { CareerView, DepotView } from "../../../shared/game/career/schema.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import { type Choices, changesAt, vanOf } from "../frame/depot-changes.ts";

/** Last week's grade, unless it earned the next. */
function usualGrade({ lastWeek, licence }: CareerView): number {
  return lastWeek && !lastWeek.gradeOpened ? lastWeek.grade : licence.topGrade;
}

/** The week that one tap would start. A remembered choice counts only while it is still on offer. */
export function choicesFor(view: CareerView, { retainers }: DepotView): Choices {
  const { retainerId, grade, apprentice } = changesAt(view);
  const hand = view.season?.apprentice;
  return {
    retainerId: (retainers.find(({ id }) => id === retainerId) ?? at(retainers, 0)).id,
    grade: grade && grade <= view.licence.topGrade ? grade : usualGrade(view),
    van: vanOf(view),
    apprentice: hand ? (apprentice ?? hand.hired) : false,
  };
}

interface GradesProps {
  licence: CareerView["licence"];
  /** The highest that this season allows. */
  limit?: number | undefined;
  value: number;
  onChange: (grade: number) => void;
}

export function Grades({
  licence: { grades, topGrade, nightsForNext },
  limit = grades.length,
  value,
  onChange,
}: GradesProps): VNode {
  const chosen = at(grades, value - 1);
  const next = grades[topGrade];
  const options = grades.map(({ name, feeFactor }, index) => ({
    value: index + 1,
    label: (
      <span>
        <span class="unseen">{name}, grade </span>
        {index + 1}
      </span>
    ),
    note: `fee ×${feeFactor}`,
    disabled: index >= topGrade,
  }));
  return (
    <section class="depot-field">
      <h2>Licence: {chosen.name}</h2>
      {topGrade > 1 && <Choice label="Grade" options={options} value={value} onChange={onChange} />}
      <p class="small soft">
        {chosen.blurb}{" "}
        {next &&
          fill(topGrade < limit ? lines.nextGrade : lines.gradeWaits, {
            nights: nightsForNext,
            top: at(grades, topGrade - 1).name,
            next: next.name,
          })}
      </p>
    </section>
  );
}

interface ApprenticeProps {
  apprentice: { name: string; cut: number };
  value: boolean;
  onChange: (isHired: boolean) => void;
}

export function Apprentice({ apprentice: { name, cut }, value, onChange }: ApprenticeProps): VNode {
  return (
    <label class="depot-option depot-retainer">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span class="display">The apprentice</span>
      <span class="small">{fill(lines.apprentice.offer, { name, cut: Math.round(100 * cut) })}</span>
    </label>
  );
}

interface RetainersProps {
  retainers: DepotView["retainers"];
  value: string;
  onChange: (retainerId: string) => void;
}

export function Retainers({ retainers, value, onChange }: RetainersProps): VNode {
  return (
    <fieldset class="depot-field">
      <legend>
        <h2>Pick a retainer</h2>
      </legend>
      <p class="small soft">{lines.retainer}</p>
      {retainers.map(({ id, name, blurb, reward }) => (
        <label key={id} class="depot-option depot-retainer">
          <input
            type="radio"
            name="retainer"
            checked={id === value}
            onChange={() => {
              onChange(id);
              play("tap");
            }}
          />
          <span class="display">{name}</span>
          <span class="small">
            <Icon name="warning" /> <span class="unseen">Catch: </span>
            {blurb}
          </span>
          <span class="small good">
            <Icon name="star" /> <span class="unseen">Reward: </span>
            {reward}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
