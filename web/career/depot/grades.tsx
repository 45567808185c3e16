import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { at } from "../../../shared/core/lists.ts";
import { fill } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import { Choice } from "../../ui/choice.tsx";

interface GradesProps {
  licence: CareerView["licence"];
  value: number;
  onChange: (grade: number) => void;
}

export function Grades({
  licence: { grades, topGrade, nightsForNext },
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
          fill(lines.nextGrade, {
            nights: nightsForNext,
            top: at(grades, topGrade - 1).name,
            next: next.name,
          })}
      </p>
    </section>
  );
}
