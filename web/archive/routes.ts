import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/archive/:month?",
    load: async () => (await import("./archive-page.tsx")).ArchivePage,
    menu: { label: "Archive", order: 60, href: "/archive" },
  },
];
