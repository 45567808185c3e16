import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import { byId } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { axeViolations, launchBrowser, noChromium, openPage, SMALL_PHONE } from "../support/browser.ts";
import { type Game, startTestGame } from "../support/game.ts";
import { doubleTap } from "./double-tap.ts";
import { expectToFit } from "./fit.ts";
import { huntGem } from "./gem-hunt.ts";
import { button, finger, keyboard, radio } from "./hands.ts";

// The server draws each career's seed, so these tests read what they expect from the career they are dealt.

describe.skipIf(noChromium)("a career in a browser", () => {
  let game: Game;
  let browser: Browser;

  beforeAll(async () => {
    [game, browser] = await Promise.all([startTestGame(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), game?.stop()]));

  /** One new player, with a small phone and the API both signed in. */
  async function newPlayer() {
    const client = await game.newPlayer({ bot: true });
    const { context, page, errors } = await openPage(browser, game.origin, { viewport: SMALL_PHONE });
    await context.addCookies([{ name: "second-wind", value: client.token, url: game.origin }]);
    const run = () => client.start({ mode: "career" });
    return {
      client,
      page,
      errors,
      run,
      view: async () => (await run()).view,
      visit: (name) => finger(page.getByRole("navigation", { name: "Career" }).getByRole("link", { name })),
      seesSavings: (amount) => page.getByRole("link", { name: `${dollars(amount)} Savings` }).waitFor(),
      seesHeading: (name) => page.getByRole("heading", { name }).first().waitFor(),
    };
  }

  async function expectTidy(page) {
    expect(await axeViolations(page)).toEqual([]);
    await expectToFit(page);
  }

  const rigger = makeBot(content, "strong", "career");

  /** Skips each day with a double tap until the week is banked. A bot works the nights through the API. */
  async function workWeek({ client, page, run }) {
    for (let now = await run(); now.view.week; ) {
      const answered = page.waitForResponse(/\/actions$/);
      await doubleTap(button(page, /^(Skip|Bank the week)/));
      await answered;
      now = await run();
      if (now.view.week?.night) {
        now = await client.play(now, ({ view }) => (view.week.night ? rigger(view.week) : undefined));
        await page.reload();
      }
      await expect.poll(() => page.title()).toMatch(titleOf(now.view));
    }
  }

  function titleOf({ weekNumber, week }) {
    return `Week ${weekNumber}: ${week ? WEEKDAYS[week.day] : "the depot"}`;
  }

  async function startWeek({ page }, hand = doubleTap) {
    await hand(button(page, /^Start week/));
    await page.getByRole("list", { name: "The week" }).waitFor();
  }

  test("a player works two weeks, and a level bought between them fattens the wallet", async () => {
    const player = await newPlayer();
    const { page, view, visit, seesSavings, seesHeading } = player;
    await page.goto("/career");
    await seesHeading("Week 1");
    const retainer = (await view()).depot.retainers[2];
    await keyboard(radio(page, retainer.name));
    await expectTidy(page);
    await startWeek(player, keyboard);
    expect((await view()).week.catch.id).toBe(retainer.id);
    await page.getByText(`Wallet ${dollars(content.week.float)}`).waitFor();
    await expectTidy(page);
    await workWeek(player);

    // One good week nearly always pays for it.
    while (byId((await view()).workshop.cards, "float").refusal) {
      await startWeek(player);
      await workWeek(player);
    }
    const before = await view();
    await page
      .getByText(`+${dollars(before.lastWeek.summary.wallet)}`, { exact: true })
      .first()
      .waitFor();
    await expectTidy(page);

    const { name, price } = byId(before.workshop.cards, "float");
    const fatter = before.depot.float + byId(content.workshop.items, "float").effect.adds;
    await visit("Workshop");
    await finger(page.getByRole("tab", { name: "Rigger" }));
    await doubleTap(button(page, `Buy ${name}`));
    await seesSavings(before.savings - price);
    await page
      .getByRole("article", { name })
      .getByRole("img", { name: /^Level 1 of/ })
      .waitFor();
    await expectTidy(page);
    await page.goBack();
    await startWeek(player);
    await page.getByText(`Wallet ${dollars(fatter)}`).waitFor();
    await workWeek(player);

    await visit(/Savings/);
    const entry = page.getByRole("row", { name: `${name}, level 1` });
    expect(await entry.textContent()).toContain(dollars(-price));
    await expectTidy(page);
    await finger(page.getByRole("link", { name: "Career card" }));
    await seesHeading("The career so far");
    await expectTidy(page);
    expect(player.errors).toEqual([]);
  });

  test("in week 2 a player meets a regular, loads the stereo, reviews the last week and starts again", async () => {
    const player = await newPlayer();
    const { client, page, run, view, visit, seesHeading } = player;
    const bot = makeBot(content, "median", "seasons");
    await client.play(await run(), (now) => (now.view.weekNumber === 2 ? undefined : bot(now.view)));
    const [{ track }] = (await client.get("/me/playable")).records;

    await page.goto("/career");
    await seesHeading(/^Week 2 of 30 · [\w ]+ in 8/);
    await seesHeading(/Aunty Joyce/);
    await finger(button(page, /^Load the stereo/));
    await keyboard(page.getByRole("dialog").getByRole("button", { name: track.name }).first());
    await page.getByText("The stereo: 1 of 3").waitFor();
    await expectTidy(page);
    await finger(button(page, "Close"));
    await expectTidy(page);
    await finger(page.getByRole("link", { name: "Review the week" }));
    await seesHeading("The review");
    await finger(page.getByRole("link", { name: "Back to work" }));
    await startWeek(player);
    await button(page, `Stereo: ${track.name}`).waitFor();

    await visit(/Savings/);
    await finger(page.getByRole("link", { name: "Career card" }));
    await finger(page.getByRole("link", { name: "Start again" }));
    await finger(radio(page, "Haulier"));
    await expectTidy(page);
    await doubleTap(button(page, "Sell the van"));
    expect((await view()).weekNumber).toBe(2);
    await finger(button(page, "Yes, start again"));
    await seesHeading(/^Week 1 of 30/);
    expect((await view()).fleet.ships).toHaveLength(2);

    await page.goto("/career/card");
    await finger(button(page, /Career 1: 1 week/));
    await seesHeading("Epilogue");
    await expectTidy(page);
    await finger(page.getByRole("link", { name: "Its ledger" }));
    await page.getByRole("row", { name: /^Retired/ }).waitFor();
    expect(player.errors).toEqual([]);
  });

  test("a gem goes to auction, and the next paper has its price", async () => {
    const player = await newPlayer();
    const { client, page, run, view, visit, seesSavings } = player;
    const before = (await client.play(await run(), huntGem)).view;
    const [gem] = (await client.get("/me/collection?only=gems")).finds;

    await page.goto("/career/records");
    await finger(button(page, gem.record.title));
    await expectTidy(page);
    await doubleTap(button(page, "Send to auction"));
    expect((await view()).selling.lots).toEqual([]);
    await keyboard(button(page, "Yes, auction it"));
    await page.getByText("1 record goes under the hammer tonight.").waitFor();
    await button(page, gem.record.title).getByText("At auction").waitFor();
    await expectTidy(page);

    const next = await client.play(await run(), (now) =>
      now.view.date === before.date ? now.moves[0] : undefined,
    );
    const [{ lot }] = next.view.overnight.auction;
    await page.goto("/career");
    await page.getByText(lot.report).waitFor();
    await seesSavings(next.view.savings);
    await expectTidy(page);
    expect(next.view.totals.money.auction).toBe(lot.proceeds);
    expect(lot.hammer).toBeGreaterThan(gem.paid);
    await visit("Records");
    await button(page, gem.record.title).getByText("Sold").waitFor();
    expect(player.errors).toEqual([]);
  });

  test("a weekend's drive moves the career, and every place has an address", async () => {
    const player = await newPlayer();
    const { client, page, run, view, seesHeading } = player;
    const { coast } = (
      await client.play(await run(), (now) => (now.view.week?.day === 5 ? undefined : now.moves[0]))
    ).view;
    const town = coast.towns.find(({ id }) => id !== coast.townId);

    await page.goto("/career");
    await finger(page.getByRole("link", { name: "Drive to another town" }));
    await seesHeading("The coast");
    await page.reload();
    await seesHeading("The coast");
    await expectTidy(page);
    await finger(page.locator(".towns-pin", { hasText: town.name }));
    await doubleTap(button(page, `Drive to ${town.name}`));
    await button(page, /^(Skip|Bank the week)/).waitFor();
    expect((await view()).coast.townId).toBe(town.id);

    await page.goBack();
    await seesHeading(`You're in ${town.name}`);
    await page.goto("/career/workshop?tab=drones");
    await page.getByRole("tab", { name: "Drones", selected: true }).waitFor();
    await expectTidy(page);
    await page.goto("/career/constructor");
    await seesHeading("Wrong address");
    expect(player.errors).toEqual([]);
  });
});
