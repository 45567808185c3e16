import type { ComponentType } from "preact";
import type { PageProps } from "./base/ui/frame.tsx";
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
  {
    path: "/career/:place?",
    load: async () => (await import("./career/career-page.tsx")).CareerPage,
    menu: { label: "Career", href: "/career" },
  },
  {
    path: "/practice",
    load: async () => (await import("./week/practice-page.tsx")).PracticePage,
    menu: { label: "Practice" },
  },
  { path: "/classic", load: async () => ClassicPage, menu: { label: "Classic week" } },
  {
    path: "/board/:date?",
    load: async () => (await import("./others/board/board-page.tsx")).BoardPage,
    menu: { label: "The board", href: "/board" },
  },
  {
    path: "/crews",
    load: async () => (await import("./others/crews/crews-page.tsx")).CrewsPage,
    menu: { label: "Crews" },
  },
  { path: "/crews/:crewId", load: async () => (await import("./others/crews/crew-page.tsx")).CrewPage },
  { path: "/join/:tag?", load: async () => (await import("./others/crews/join-page.tsx")).JoinPage },
  {
    path: "/dares",
    load: async () => (await import("./others/dares/dares-page.tsx")).DaresPage,
    menu: { label: "Dares" },
  },
  { path: "/dare/:dareId", load: async () => (await import("./others/dares/dare-page.tsx")).DarePage },
  {
    path: "/collection",
    load: async () => (await import("./digging/collection/collection-page.tsx")).CollectionPage,
    menu: { label: "Collection" },
  },
  {
    path: "/statistics",
    load: async () => (await import("./account/statistics-page.tsx")).StatisticsPage,
    menu: { label: "Statistics" },
  },
  {
    path: "/archive/:month?",
    load: async () => (await import("./account/archive-page.tsx")).ArchivePage,
    menu: { label: "Archive", href: "/archive" },
  },
  {
    path: "/account",
    load: async () => (await import("./account/account-page.tsx")).AccountPage,
    menu: { label: "Your player" },
  },
  { path: "/recover", load: async () => (await import("./account/recover-page.tsx")).RecoverPage },
  {
    path: "/how-to-play",
    load: async () => (await import("./week/help-page.tsx")).HelpPage,
    menu: { label: "How to play" },
  },
  { path: "/r/:replayId", load: async () => (await import("./others/replay/replay-page.tsx")).ReplayPage },
  { path: "/review/:runId", load: async () => (await import("./week/review/review-page.tsx")).ReviewPage },
  { path: "/dashboard", load: async () => (await import("./dashboard/page.tsx")).DashboardPage },
];
