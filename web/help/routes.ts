import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/how-to-play",
    load: async () => (await import("./help-page.tsx")).HelpPage,
    menu: { label: "How to play", order: 90 },
  },
];
