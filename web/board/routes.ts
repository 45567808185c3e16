import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/board/:date?",
    load: async () => (await import("./board-page.tsx")).BoardPage,
    menu: { label: "The board", order: 35, href: "/board" },
  },
];
