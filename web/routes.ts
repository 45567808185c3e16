import type { ComponentType } from "preact";
import type { PageProps } from "./base/ui/frame.tsx";
import type { laterPages } from "./later-pages.ts";
import {
  CalloutPage,
  ClassicPage,
  DatePage,
  HomePage,
  PractiseDatePage,
  SeedPage,
  TodayPage,
} from "./week/pages.tsx";

interface PageRoute {
  path: string;
  load: () => Promise<ComponentType<PageProps>>;
  /** `href` is for a path with parameters. */
  menu?: { label: string; href?: string };
}

function later(name: keyof typeof laterPages): PageRoute["load"] {
  return async () => (await import("./later-pages.ts")).laterPages[name]();
}

/** Every page, in the order of the menu. */
export const routes: PageRoute[] = [
  // Nearly every visit is to play, so these pages come with the shell and save a round trip.
  { path: "/", load: async () => HomePage, menu: { label: "Today's Callout" } },
  { path: "/c/:date", load: async () => CalloutPage },
  { path: "/week", load: async () => TodayPage, menu: { label: "Today's week" } },
  { path: "/d/:date", load: async () => DatePage },
  { path: "/p/:date", load: async () => PractiseDatePage },
  { path: "/s/:seed*", load: async () => SeedPage },
  // One route serves every place, so that the run stays loaded as the player moves between them.
  { path: "/career/:place?", load: later("career"), menu: { label: "Career", href: "/career" } },
  { path: "/practice", load: later("practice"), menu: { label: "Practice" } },
  { path: "/classic", load: async () => ClassicPage, menu: { label: "Classic week" } },
  { path: "/board/:date?", load: later("board"), menu: { label: "The board", href: "/board" } },
  { path: "/crews", load: later("crews"), menu: { label: "Crews" } },
  { path: "/crews/:crewId", load: later("crew") },
  { path: "/join/:tag?", load: later("join") },
  { path: "/dares", load: later("dares"), menu: { label: "Dares" } },
  { path: "/dare/:dareId", load: later("dare") },
  { path: "/collection", load: later("collection"), menu: { label: "Collection" } },
  { path: "/statistics", load: later("statistics"), menu: { label: "Statistics" } },
  { path: "/archive/:month?", load: later("archive"), menu: { label: "Archive", href: "/archive" } },
  { path: "/account", load: later("account"), menu: { label: "Your player" } },
  { path: "/recover", load: later("recover") },
  { path: "/how-to-play", load: later("help"), menu: { label: "How to play" } },
  { path: "/r/:replayId", load: later("replay") },
  { path: "/review/:runId", load: later("review") },
  { path: "/dashboard", load: later("dashboard") },
  { path: "/dashboard/control", load: later("control") },
];
