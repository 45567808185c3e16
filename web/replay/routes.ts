import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  { path: "/r/:replayId", load: async () => (await import("./replay-page.tsx")).ReplayPage },
];
