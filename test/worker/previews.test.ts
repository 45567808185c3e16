import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import page from "../../web/index.html?raw";
import { app } from "../../worker/app.ts";
import { pages } from "../../worker/pages/pages.ts";
import { botChoice, CALLOUT, publicGet, setClock, sqlIn, TestPlayer, TODAY, useServer } from "./support.ts";

useServer();

const SITE = "https://game.test";

/** As the Pages function asks for it. test/ship/deploy.test.ts has both targets whole. */
async function htmlAt(path, settings = {}) {
  const init = { method: "POST", headers: { "Content-Type": "text/html" }, body: page };
  return (
    await pages.fetch(new Request(SITE + path, init), { ...env, ASSETS: undefined, ...settings })
  ).text();
}

async function previewAt(path, settings) {
  const html = await htmlAt(path, settings);
  const [title, description, image] = ["title", "description", "image"].map(
    (name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(html)[1],
  );
  return { title, description, image };
}

const pictureOf = (site) => `${SITE}/previews/${site}.jpg`;

test("a date's links each have their own title and site, before the date is dealt and after", async () => {
  const before = [await previewAt(`/c/${TODAY}`), await previewAt(`/d/${TODAY}`)];
  const player = await TestPlayer.create();
  const [callout, week] = [(await player.start(CALLOUT)).view, (await player.start()).view];
  expect(before).toMatchObject([
    { title: `Second Wind Callout No. 359: ${callout.title}`, image: pictureOf(callout.strip[0].site) },
    { title: `Second Wind No. 359: ${week.title}`, image: pictureOf(week.strip.at(-1).site) },
  ]);
  expect(before[0].description).toContain("25 December 2026");
  expect([await previewAt(`/c/${TODAY}).`), await previewAt(`/d/${TODAY}/`)]).toEqual(before);
  expect((await publicGet(`/days/${TODAY}`)).callout).toEqual({ title: callout.title });
  expect((await previewAt("/c/2026-12-24")).title).not.toContain(callout.title);
});

test("a preview is the same whatever the date's seed", async () => {
  const date = "2026-12-26";
  const sheets = [];
  const previews = [];
  setClock(`${date}T09:00:00Z`);
  for (const seed of ["one", "other"]) {
    await sqlIn(env.DAY.getByName(date), "DELETE FROM fixed");
    await sqlIn(env.DAY.getByName(date), "INSERT INTO fixed VALUES ('seed', ?)", seed);
    await runInDurableObject(env.DAY.getByName(date), (day) => day.making.answers.clear());
    sheets.push((await (await TestPlayer.create()).start({ ...CALLOUT, date })).view.night.sheet);
    previews.push([await htmlAt(`/c/${date}`), await htmlAt(`/d/${date}`)]);
  }
  expect(sheets[0].yard).not.toEqual(sheets[1].yard);
  expect(previews[0]).toEqual(previews[1]);
});

test("a dare and a replay say who made what, and are otherwise the same for any rig", async () => {
  const shown = [];
  for (const choose of [undefined, botChoice("median")]) {
    const player = await TestPlayer.create();
    const { runId, score, view } = await player.finish(CALLOUT, choose);
    const { dareId, name } = await player.post("/dares", { runId });
    const { replayId } = await player.get(`/runs/${runId}/result`);
    const image = pictureOf(view.strip[0].site);
    expect(await previewAt(`/dare/${dareId}`)).toMatchObject({
      title: `${name} made $${score}. Can you?`,
      image,
    });
    expect(await previewAt(`/r/${replayId}`)).toMatchObject({
      title: `Replay: ${name} made $${score}`,
      image,
    });
    const html = (await htmlAt(`/dare/${dareId}`)) + (await htmlAt(`/r/${replayId}`));
    shown.push({ rig: view.nights[0].rig, rest: html.replaceAll(`${name} made $${score}`, "") });
  }
  expect(shown[0].rig).not.toEqual(shown[1].rig);
  expect(shown[0].rest).toBe(shown[1].rest);
});

test("an invite names its crew as text, and only for as long as the link works", async () => {
  const [skipper, mate] = [await TestPlayer.create(), await TestPlayer.create()];
  const name = `"></title><b>&amp;`;
  const { crewId, invite, invitePath } = await skipper.post("/crews", { name, nickname: "Skip" });
  const [seenByServer] = invitePath.split("#");
  const html = await htmlAt(seenByServer);
  expect(html).toContain('<title>Join "&gt;&lt;/title&gt;&lt;b&gt;&amp;amp; in Second Wind</title>');
  expect(html).toContain('content="Join &quot;></title><b>&amp;amp; in Second Wind"');
  expect(seenByServer).not.toContain(invite.slice(crewId.length, crewId.length + 6));

  const { members } = await mate.post("/crews/join", { invite: SITE + invitePath, nickname: "Mate" });
  await skipper.send("DELETE", `/crews/${crewId}/members/${members[1].memberId}`);
  for (const path of [seenByServer, `/join/${crewId}${crewId}`, "/join"])
    expect((await previewAt(path)).title).toBe("Join a crew in Second Wind");
});

test.each([
  ["/s/a+b%20c/", "a+b c"],
  ["/s?seed=x%2Fy&end", "x/y"],
  ["/s/100%", "100%"],
])("%s names its seed", async (path, seed) => {
  expect((await previewAt(path)).title).toBe(`Second Wind: the seed “${seed}”`);
});

test.each(["/", "/c/2026-12-28", "/d/2026-02-30", `/dare/${"0".repeat(14)}`, "/r/nothing", "/nowhere"])(
  "%s gives the game's own preview, with a whole address",
  async (path) => {
    expect(await previewAt(path)).toMatchObject({ title: "Second Wind", image: `${SITE}/preview.jpg` });
  },
);

test("behind a proxy, the picture is at the public address", async () => {
  const { image } = await previewAt(`/d/${TODAY}`, { PUBLIC_URL: "https://play.example" });
  expect(content.rigging.deck.sites.map(({ id }) => `https://play.example/previews/${id}.jpg`)).toContain(
    image,
  );
});

test("the calendar file repeats daily at the reader's own hour, and links to this site", async () => {
  const reply = await app.fetch(new Request(`${SITE}/api/v1/reminder.ics?hour=7`), env);
  expect(reply.headers.get("Content-Type")).toContain("text/calendar");
  const lines = (await reply.text()).split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining(["DTSTART:20261225T070000", "RRULE:FREQ=DAILY", `URL:${SITE}/`]),
  );
  expect([lines[0], ...lines.slice(-2)]).toEqual(["BEGIN:VCALENDAR", "END:VCALENDAR", ""]);
});
