import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer, loadConfigFromFile } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { content } from "../../content/index.ts";
import { findSeed } from "../../dev/find-seed.ts";
import { jump } from "../../dev/jump.ts";
import { FIRST_TARGET } from "../../dev/target.ts";
import { unwrap } from "../../shared/core/result.ts";
import { type Game, startTestGame } from "../support/game.ts";

const target = (part) => ({ ...FIRST_TARGET, bot: "weak", ...part });

describe("the search for a seed", () => {
  test("finds every site under every storm", () => {
    const { sites, storms } = content.rigging.deck;
    const pairs = sites.flatMap((site) => storms.map((storm) => ({ site: site.id, storm: storm.id })));
    expect(pairs.filter((pair) => !findSeed(target(pair), "all").ok)).toEqual([]);
  });

  test.each([
    [{ storm: "cyclone-dot", night: 2 }, "Cyclone Dot never comes on night 2, only on night 5."],
    [{ storm: "ice-night", game: "callout" }, "Ice night is never a Callout's storm."],
    [{ storm: "heatwave", moment: "lull" }, "Heatwave blows through without stopping for the lull."],
    [{ night: 1, moment: "lull" }, "No storm on night 1 stops for the lull."],
    [{ seed: "x".repeat(65) }, "The seed must be 1 to 64 characters long."],
  ])("explains %j", (part, why) => {
    expect(findSeed(target(part), "no").error.message).toContain(why);
  });

  test("keeps a typed seed that fits, and says what it deals if it does not", () => {
    const { seed } = unwrap(findSeed(target({ site: "jetty", night: 3 }), "typed"));
    const typed = (site) => findSeed(target({ seed: ` ${seed} `, site, night: 3 }), "other");
    expect(typed("jetty").value).toEqual({ seed, night: 3 });
    expect(typed("school").error.message).toContain("at the oyster jetty on night 3. Clear the seed");
  });
});

describe("a jump", () => {
  let game: Game;
  beforeAll(async () => {
    game = await startTestGame();
  });
  afterAll(() => game?.stop());

  const jumpAs = (player, part, onProgress = () => {}) => jump(player, target(part), "test", onProgress);

  async function practiceAt(player, { path }) {
    const { pathname, searchParams } = new URL(path, game.origin);
    const request = {
      mode: "practice",
      seed: pathname.slice("/s/".length),
      ...Object.fromEntries(searchParams),
    };
    return (await player.start(request)).view.night;
  }

  test("leaves the page's run at the site, storm, night and moment, and can go back in the same seed", async () => {
    const player = await game.newPlayer();
    const cards = { site: "jetty", storm: "rain-bomb", night: 2 };
    const said = [];
    const later = unwrap(
      await jumpAs(player, { ...cards, moment: "invoice" }, ({ words }) => said.push(words)),
    );
    const sheet = { night: 2, title: "Rain bomb", yard: { site: "jetty" } };
    expect(await practiceAt(player, later)).toMatchObject({ phase: "invoice", sheet });
    expect(said[0]).toMatch(/^The weak bot has got to night 1, /);
    const earlier = unwrap(await jumpAs(player, cards));
    expect(earlier.path).toBe(later.path);
    expect(await practiceAt(player, earlier)).toMatchObject({ phase: "rig", sheet });
  });

  test("deals a Callout's site and storm, and ignores a night left over from a week", async () => {
    const player = await game.newPlayer();
    const place = unwrap(
      await jumpAs(player, { game: "callout", site: "school", storm: "storm-des", night: 4 }),
    );
    expect((await practiceAt(player, place)).sheet).toMatchObject({
      title: "Storm Des",
      yard: { site: "school" },
    });
  });

  test("says so when play does not come to the moment", async () => {
    const { words } = unwrap(
      await jumpAs(await game.newPlayer(), { game: "classic", night: 1, moment: "lull" }),
    );
    expect(words).toMatch(/^The bot's play never came to the lull\. This is night 1, .* at dawn\.$/);
  });

  test("plays a career on, and goes back only as a new player", async () => {
    const player = await game.newPlayer();
    const toWeek = (week, asNewPlayer) =>
      jumpAs(player, { game: "career", moment: "depot", week, asNewPlayer });
    expect((await toWeek(2)).value.path).toBe("/career");
    expect((await toWeek(1)).error.code).toBe("already-past");
    expect((await toWeek(1, true)).value.words).toBe("This is week 1, at the depot.");
    expect((await player.start({ mode: "career" })).view).toMatchObject({ weekNumber: 2, week: null });
  });
});

describe("the panel", () => {
  const MARKS = /dev\/main|jump-(tab|target|landed)|Jump to a state/;

  test("is in the page that the dev server sends, whose routes have no props that the router cannot read", async () => {
    const { config } = await loadConfigFromFile({ command: "serve", mode: "development" }, "vite.config.ts");
    // Cloudflare's plugin would open the developer's own saved games.
    const plugins = config.plugins.flat().filter(({ name }) => !name.includes("cloudflare"));
    const server = await createServer({
      root: config.root,
      plugins,
      oxc: config.oxc,
      configFile: false,
      optimizeDeps: { noDiscovery: true },
      cacheDir: "../dist/test-data/vite",
      server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
    });
    onTestFinished(() => server.close());
    const page = await server.transformIndexHtml("/", readFileSync("web/index.html", "utf8"));
    // The same page is sent for every address, so from /s/seed a relative script would not be found.
    expect(page).not.toMatch(/src="[^/]/);
    const [, script] = /src="([^"]*dev\/main[^"]*)"/.exec(page);
    expect((await server.transformRequest(script)).code).toMatch(MARKS);
    const app = (await server.transformRequest("/app.tsx")).code;
    expect([app.includes("(Route, {"), app.includes("__self")]).toEqual([true, false]);
  });

  test("is in nothing that is built, and nor is its leave to pass the rate limits", () => {
    const built = ["dist/client", "dist/worker", "dist/node"]
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
      .filter((path) => /\.(html|js|css|json)$/.test(path));
    expect(built).toContain(join("dist/client/index.html"));
    expect(built.filter((path) => MARKS.test(readFileSync(path, "utf8")))).toEqual([]);
    expect(JSON.parse(readFileSync("dist/worker/wrangler.json", "utf8")).vars).not.toHaveProperty(
      "RATE_LIMITS",
    );
  });
});
