import type { VNode } from "preact";
import type { CareerView } from "../../shared/game/career/schema.ts";
import { LinkButton } from "../ui/button.tsx";

export function BackToWork({ view }: { view: CareerView }): VNode {
  return (
    <LinkButton kind="primary" href="/career">
      {view.depot ? "Back to the depot" : "Back to work"}
    </LinkButton>
  );
}
