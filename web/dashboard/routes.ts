import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  { path: "/dashboard", load: () => import("./page.tsx").then((module) => module.DashboardPage) },
];
