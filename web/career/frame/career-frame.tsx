import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { dollars, thousands } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { Action, GameEvent } from "../../../shared/game/schema.ts";
import type { Send } from "../../base/api/send.ts";
import { LinkButton } from "../../base/ui/button.tsx";
import { Frame } from "../../base/ui/frame.tsx";

export interface CareerProps {
  view: CareerView;
  send: Send<Action, GameEvent>;
}

const PLACES = [
  {
    href: "/career",
    name: "Work",
    icon: "M3 5c6 4 12 3 17 1-2 5-1 9 1 12-6-2-10-1-15 2 1-6 0-11-3-15z",
  },
  {
    href: "/career/workshop",
    name: "Workshop",
    icon: "M16 3a5 5 0 00-5 7l-8 8 3 3 8-8a5 5 0 007-5l-4 3-4-4z",
  },
  {
    href: "/career/fleet",
    name: "Fleet",
    icon: "M12 2c4 3 5 8 4 14H8C7 10 8 5 12 2zM8 12l-4 7 4-2M16 12l4 7-4-2M12 20v2M12 9v.1",
  },
  {
    href: "/career/coast",
    name: "Coast",
    icon: "M12 22c-5-6-7-9-7-13a7 7 0 0114 0c0 4-2 7-7 13zM12 7a2 2 0 100 4 2 2 0 000-4z",
  },
  {
    href: "/career/records",
    name: "Records",
    icon: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM12 9a3 3 0 100 6 3 3 0 000-6z",
  },
];

const LEDGER = "/career/ledger";

/** "$99,999", then "$100k", so that any savings fit the bar of a small phone. */
function briefly(savings: number): string {
  return savings < 100_000 ? dollars(savings) : `$${thousands(Math.floor(savings / 1000))}k`;
}

function Places({ savings }: { savings: number }): VNode {
  const { path } = useLocation();
  const current = (href: string): "page" | undefined => (href === path ? "page" : undefined);
  return (
    <nav class="career-places" aria-label="Career">
      {PLACES.map(({ href, name, icon }) => (
        <a key={href} href={href} aria-current={current(href)}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
          {name}
        </a>
      ))}
      <a class="career-savings" href={LEDGER} aria-current={current(LEDGER)}>
        <b key={savings}>{briefly(savings)}</b> Savings
      </a>
    </nav>
  );
}

interface CareerFrameProps {
  view: CareerView;
  title: string;
  width?: "column" | "wide";
  children: ComponentChildren;
}

/** The frame of every daytime screen. Its bar leads to each place, and holds the savings. */
export function CareerFrame({ view, title, width = "wide", children }: CareerFrameProps): VNode {
  return (
    <Frame title={title} width={width} top={<Places savings={view.savings} />}>
      {children}
    </Frame>
  );
}

export function BackToWork({ view }: { view: CareerView }): VNode {
  return (
    <LinkButton kind="primary" href="/career">
      {view.depot ? "Back to the depot" : "Back to work"}
    </LinkButton>
  );
}
