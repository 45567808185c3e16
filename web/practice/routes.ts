import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/practice",
    load: async () => (await import("./practice-page.tsx")).PracticePage,
    menu: { label: "Practice", order: 30 },
  },
];
