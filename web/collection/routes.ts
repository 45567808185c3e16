import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/collection",
    load: async () => (await import("./collection-page.tsx")).CollectionPage,
    menu: { label: "Collection", order: 50 },
  },
];
