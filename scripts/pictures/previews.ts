import { mkdirSync, writeFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import { content } from "../../content/index.ts";
import { drawJob } from "../../shared/rigging/deck/job.ts";
import { drawSite } from "../../shared/rigging/deck/site.ts";
import { plainRig } from "../../shared/rigging/shapes.ts";
import { plainSheet } from "../../shared/rigging/sheet.ts";
import { drawBackdrop } from "../../web/night/yard/backdrop.ts";
import { makeCamera } from "../../web/night/yard/camera.ts";
import { LIGHTS } from "../../web/night/yard/light.ts";
import { paintScene } from "../../web/night/yard/paint.ts";
import { Pen } from "../../web/night/yard/pen.ts";
import { previewScene } from "../../web/night/yard/rig-scene.ts";
import { loadSite, siteOf } from "../../web/night/yard/site.ts";

// The picture that a link to each site shows in a chat, drawn by the game's own code as part of the build. The yard
// and its sail come from a fixed seed, so they say nothing of any date's.

const [WIDTH, HEIGHT] = [1200, 630];
/** The game draws in CSS pixels. */
const DENSITY = 2;
const NAME_PX = 205;

function sampleSheet(card) {
  const { rigging } = content;
  const [slot, storm] = [rigging.deck.slots.at(-1), rigging.deck.storms[0]];
  const seeds = { weekSeed: "preview", seed: "preview" };
  const yard = drawSite(rigging, card, card.conditions, seeds.seed);
  const booking = { night: 1, slot, site: card, storm, turn: null };
  return plainSheet(content, drawJob(rigging, booking, yard, card.conditions, seeds));
}

function drawName(ctx): void {
  const shade = ctx.createLinearGradient(0, 0, NAME_PX * 1.3, 0);
  shade.addColorStop(0.55, "#10192bf0");
  shade.addColorStop(1, "#10192b00");
  ctx.fillStyle = shade;
  ctx.fillRect(0, 0, NAME_PX * 1.3, HEIGHT);
  Object.assign(ctx, { font: '700 56px "Barlow Condensed"', textAlign: "left", fillStyle: "#fff" });
  ctx.fillText("SECOND", 20, 150);
  ctx.fillStyle = "#f26b1d";
  ctx.fillText("WIND", 20, 200);
}

export async function drawPreviews(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const card of content.rigging.deck.sites) {
    const drawing = await loadSite(card.id);
    while (siteOf(card.id) !== drawing) await new Promise(setImmediate);
    const sheet = sampleSheet(card);
    const canvas = createCanvas(WIDTH, HEIGHT);
    const ctx = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round" });
    ctx.scale(DENSITY, DENSITY);
    const camera = makeCamera(sheet.yard, WIDTH / DENSITY, HEIGHT / DENSITY, { left: NAME_PX - 30, top: 40 });
    const pen = new Pen(ctx, camera, LIGHTS.brewing);
    drawBackdrop(pen, sheet.yard);
    const scene = previewScene(sheet, { drift: { x: 0, y: 0 } }, plainRig(sheet));
    paintScene(pen, sheet.yard, { ...scene, windMs: 11, seconds: 1 });
    drawName(ctx);
    writeFileSync(`${folder}/${card.id}.jpg`, await canvas.encode("jpeg", 84));
  }
}
