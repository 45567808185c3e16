import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/statistics",
    load: async () => (await import("./statistics-page.tsx")).StatisticsPage,
    menu: { label: "Statistics", order: 55 },
  },
];
