import "./board.css";
import type { VNode } from "preact";
import { Icon } from "../../base/ui/icon.tsx";

interface StepperProps {
  /** "day" or "month". */
  unit: string;
  title: string;
  earlier: string | null;
  later: string | null;
}

/** A heading between links to the one before and the one after. */
export function Stepper({ unit, title, earlier, later }: StepperProps): VNode {
  const link = (href: string | null, word: string, icon: "left" | "right"): VNode =>
    href ? (
      <a class="icon-button" href={href} aria-label={`${word} ${unit}`}>
        <Icon name={icon} />
      </a>
    ) : (
      <span class="icon-button" />
    );
  return (
    <div class="stepper">
      {link(earlier, "Previous", "left")}
      <h2>{title}</h2>
      {link(later, "Next", "right")}
    </div>
  );
}
