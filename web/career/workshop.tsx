import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { ActionBar } from "../ui/button.tsx";
import { TABS, tabOf } from "../workshop/shelves.ts";
import { WorkshopScreen } from "../workshop/workshop-screen.tsx";
import { BackToWork } from "./back-to-work.tsx";
import type { CareerProps } from "./props.ts";

export function Workshop({ view, send }: CareerProps): VNode {
  const { query, route } = useLocation();
  // It opens where the tip is, and does not follow the tip to another tab after a purchase.
  const [tipped] = useState(view.workshop.cards.find(({ id }) => id === view.workshop.tip));
  const tab = TABS.find(({ value }) => value === query.tab)?.value ?? (tipped ? tabOf(tipped) : "rigger");
  return (
    <>
      <WorkshopScreen
        view={view.workshop}
        van={view.van}
        send={send}
        tab={tab}
        onTab={(next) => route(`/career/workshop?tab=${next}`, true)}
      />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
