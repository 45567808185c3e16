import { roundTo } from "../../../shared/core/maths.ts";
import type { Content } from "../../../shared/game/content.ts";

const PAY_FACTORS = ["fee", "garden", "clean", "overtime"] as const;

type Grade = Content["rigging"]["grades"][number];

/** No grade comes to pay less than the first, which has no factors of its own because the daily shares it. */
function paying(grade: Grade, rate: number): Grade {
  if (!grade.conditions.factors) return grade;
  const factors = { ...grade.conditions.factors };
  for (const name of PAY_FACTORS) {
    const factor = factors[name];
    if (factor !== undefined) factors[name] = Math.max(1, roundTo(factor * rate, 2));
  }
  return { ...grade, conditions: { ...grade.conditions, factors } };
}

/** The content with a career's pay scaled: freight, and rigging above the first grade. */
export function withPayRate(content: Content, rate: number): Content {
  const { rigging, fleet } = content;
  return {
    ...content,
    rigging: { ...rigging, grades: rigging.grades.map((grade) => paying(grade, rate)) },
    fleet: { ...fleet, freight: { ...fleet.freight, payRate: roundTo(fleet.freight.payRate * rate, 2) } },
  };
}
