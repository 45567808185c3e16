// Part of the build: draws each site's link preview into dist/client/previews, with no browser.
import { createCanvas, GlobalFonts, ImageData, Path2D } from "@napi-rs/canvas";
import { build } from "vite";

// As much of a browser as the drawing code asks for.
const addEventListener = () => {};
const document = { addEventListener, createElement: () => createCanvas(1, 1) };

export async function buildPreviews() {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: ["@napi-rs/canvas"] },
    build: { ssr: "scripts/pictures/previews.ts", outDir: "dist/previews", minify: false },
  });
  Object.assign(globalThis, { addEventListener, document, Path2D, ImageData });
  GlobalFonts.registerFromPath("web/base/fonts/barlow-condensed-700.woff2", "Barlow Condensed");
  const { drawPreviews } = await import(`../dist/previews/${output[0].fileName}`);
  await drawPreviews("dist/client/previews");
}
