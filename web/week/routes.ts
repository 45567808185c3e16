import type { PageRoute } from "../ui/pages.ts";

const pages = (): Promise<typeof import("./pages.tsx")> => import("./pages.tsx");

export const routes: PageRoute[] = [
  { path: "/", load: async () => (await pages()).TodayPage, menu: { label: "Today's week", order: 10 } },
  { path: "/d/:date", load: async () => (await pages()).DatePage },
  { path: "/p/:date", load: async () => (await pages()).PractiseDatePage },
  { path: "/s/:seed", load: async () => (await pages()).SeedPage },
];
