import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Browser, Page } from "playwright-core";

const FONT = "web/base/fonts/barlow-condensed-700.woff2";
const PNG = "data:image/png;base64,";

export function dataUrl(png: Buffer): string {
  return PNG + png.toString("base64");
}

/** Playwright writes only PNG and JPEG, so Chromium's canvas makes the much smaller WebP. */
export async function saveWebp(page: Page, png: Buffer, path: string): Promise<void> {
  const url = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL("image/webp", 0.82);
  }, dataUrl(png));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
}

/** A blank page of this size holding some markup, with the game's heading font. */
export async function layOut(browser: Browser, width: number, height: number, markup: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height } });
  const font = `@font-face { font-family: Heading; src: url(data:font/woff2;base64,${readFileSync(FONT, "base64")}) }`;
  await page.setContent(
    `<style>${font} body { margin: 0; height: 100vh; font-family: Heading }</style>${markup}`,
  );
  await page.evaluate(() => document.fonts.ready);
  return page;
}

export async function saveIcons(browser: Browser): Promise<void> {
  // The margin keeps the sail inside the circle that some home screens cut an icon to.
  const markup = `<body style="background: #17263f; padding: 10vh; box-sizing: border-box">${readFileSync("web/public/icon.svg")}`;
  for (const size of [180, 192, 512]) {
    await (await layOut(browser, size, size, markup)).screenshot({ path: `web/public/icon-${size}.png` });
  }
}

export async function savePreview(browser: Browser, storm: Buffer): Promise<void> {
  const markup = `
    <body style="background: #10192b url(${dataUrl(storm)}) right / auto 100% no-repeat; color: #fff">
    <div style="height: 100%; display: grid; align-content: center; padding-left: 60px;
      background: linear-gradient(90deg, #10192b 42%, transparent 56%)">
      <div style="font-size: 168px; line-height: .88">SECOND<br><span style="color: #f26b1d">WIND</span></div>
      <div style="font-size: 44px; margin-top: 24px">Five storms. One sail.<br>A new week every day.</div>
    </div>`;
  await (await layOut(browser, 1200, 630, markup)).screenshot({
    path: "web/public/preview.jpg",
    quality: 82,
  });
}

/** Phone screens side by side. */
export async function saveStrip(browser: Browser, screens: Buffer[], path: string): Promise<void> {
  const images = screens.map(
    (png) => `<img src="${dataUrl(png)}" style="width: 390px; border-radius: 24px">`,
  );
  const markup = `<body style="display: flex; justify-content: space-between; align-items: center">${images.join("")}`;
  const page = await layOut(browser, screens.length * 410 - 20, 844, markup);
  await saveWebp(page, await page.screenshot({ omitBackground: true }), path);
}
