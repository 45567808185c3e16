/**
 * The pages that a daily never opens. The build writes the hashed name of each of their files beside its import, which
 * comes to over a kilobyte, so the list is itself fetched when it is first needed.
 */
export const laterPages = {
  career: async () => (await import("./career/career-page.tsx")).CareerPage,
  practice: async () => (await import("./week/practice-page.tsx")).PracticePage,
  board: async () => (await import("./others/board/board-page.tsx")).BoardPage,
  crews: async () => (await import("./others/crews/crews-page.tsx")).CrewsPage,
  crew: async () => (await import("./others/crews/crew-page.tsx")).CrewPage,
  join: async () => (await import("./others/crews/join-page.tsx")).JoinPage,
  dares: async () => (await import("./others/dares/dares-page.tsx")).DaresPage,
  dare: async () => (await import("./others/dares/dare-page.tsx")).DarePage,
  collection: async () => (await import("./digging/collection/collection-page.tsx")).CollectionPage,
  statistics: async () => (await import("./account/statistics-page.tsx")).StatisticsPage,
  archive: async () => (await import("./account/archive-page.tsx")).ArchivePage,
  account: async () => (await import("./account/account-page.tsx")).AccountPage,
  recover: async () => (await import("./account/recover-page.tsx")).RecoverPage,
  help: async () => (await import("./week/help-page.tsx")).HelpPage,
  replay: async () => (await import("./others/replay/replay-page.tsx")).ReplayPage,
  review: async () => (await import("./week/review/review-page.tsx")).ReviewPage,
  dashboard: async () => (await import("./dashboard/page.tsx")).DashboardPage,
  control: async () => (await import("./dashboard/control/page.tsx")).ControlPage,
};
