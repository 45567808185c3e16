import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/crews",
    load: async () => (await import("./crews-page.tsx")).CrewsPage,
    menu: { label: "Crews", order: 40 },
  },
  { path: "/crews/:crewId", load: async () => (await import("./crew-page.tsx")).CrewPage },
  { path: "/join", load: async () => (await import("./join-page.tsx")).JoinPage },
];
