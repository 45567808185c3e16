import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  {
    path: "/account",
    load: async () => (await import("./account-page.tsx")).AccountPage,
    menu: { label: "Your player", order: 80 },
  },
  { path: "/recover", load: async () => (await import("./recover-page.tsx")).RecoverPage },
];
