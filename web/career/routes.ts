import type { PageRoute } from "../ui/pages.ts";

// One route serves every place, so that the run stays loaded as the player moves between them.
export const routes: PageRoute[] = [
  {
    path: "/career/:place?",
    load: async () => (await import("./career-page.tsx")).CareerPage,
    menu: { label: "Career", order: 20, href: "/career" },
  },
];
