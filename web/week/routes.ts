import type { PageRoute } from "../ui/pages.ts";
import { DatePage, PractiseDatePage, SeedPage, TodayPage } from "./pages.tsx";

// Nearly every visit is to play a week, so these pages come with the shell and save a round trip.
export const routes: PageRoute[] = [
  { path: "/", load: async () => TodayPage, menu: { label: "Today's week", order: 10 } },
  { path: "/d/:date", load: async () => DatePage },
  { path: "/p/:date", load: async () => PractiseDatePage },
  { path: "/s/:seed*", load: async () => SeedPage },
];
