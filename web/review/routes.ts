import type { PageRoute } from "../ui/pages.ts";

export const routes: PageRoute[] = [
  { path: "/review/:runId", load: async () => (await import("./review-page.tsx")).ReviewPage },
];
