import { dollars } from "../../../shared/core/words.ts";
import type { Mark } from "../../../shared/game/review/schema.ts";
import { scratchCanvas } from "../../base/ui/canvas.ts";
import { paintPostcard } from "../../night/yard/site-thumb.tsx";
import { MARK_SHAPES } from "./marks.tsx";
import type { Story } from "./story.ts";

// The front page as a picture to send. It is drawn from the story, the score and the marks, and from nothing else.

const PAGE = { width: 1080, height: 1350, margin: 60 };
const COLUMN = PAGE.width - 2 * PAGE.margin;
const MIDDLE = PAGE.width / 2;
const [INK, SOFT, NEWSPRINT] = ["#17263f", "#505c72", "#f6efdf"];
const MARK_COLOURS: Record<Mark, string> = {
  best: "#ffd23f",
  close: "#45b06f",
  fair: "#ffd23f",
  rough: "#f26b1d",
  lost: "#e8474d",
};
const HEADLINE = { px: 104, lineHeight: 100 };
const MARK_PX = 84;

export interface PageFacts {
  story: Story;
  score: number;
  marks: Mark[];
  /** What the marks mean. */
  key: string;
  /** Where to play. */
  address: string;
}

function write(ctx: CanvasRenderingContext2D, text: string, y: number, font: string, colour = INK): void {
  ctx.font = font;
  ctx.fillStyle = colour;
  ctx.fillText(text, MIDDLE, y, COLUMN);
}

function wrapped(ctx: CanvasRenderingContext2D, text: string, font: string): string[] {
  ctx.font = font;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const fits = lines.length > 0 && ctx.measureText(`${lines.at(-1)} ${word}`).width <= COLUMN;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return lines;
}

function drawMarks(ctx: CanvasRenderingContext2D, marks: readonly Mark[], y: number): void {
  marks.forEach((mark, index) => {
    const shape = new Path2D(MARK_SHAPES[mark]);
    const scale = (MARK_PX - 12) / 24;
    ctx.setTransform(scale, 0, 0, scale, PAGE.width - PAGE.margin - (marks.length - index) * MARK_PX, y);
    Object.assign(ctx, {
      fillStyle: MARK_COLOURS[mark],
      strokeStyle: INK,
      lineWidth: 1.5,
      lineJoin: "round",
    });
    ctx.fill(shape);
    ctx.stroke(shape);
  });
  ctx.resetTransform();
}

/** The site's drawing and the fonts must have loaded. */
export function drawPage({ story, score, marks, key, address }: PageFacts): HTMLCanvasElement | null {
  const ctx = scratchCanvas(PAGE.width, PAGE.height);
  if (!ctx) return null;
  const display = (px: number): string => `700 ${px}px "Barlow Condensed", sans-serif`;
  const text = (px: number): string => `500 ${px}px Barlow, sans-serif`;
  const rule = (y: number, height: number): void => {
    ctx.fillStyle = INK;
    ctx.fillRect(PAGE.margin, y, COLUMN, height);
  };
  ctx.fillStyle = NEWSPRINT;
  ctx.fillRect(0, 0, PAGE.width, PAGE.height);
  ctx.textAlign = "center";
  write(ctx, story.masthead, 118, "700 76px Georgia, serif");
  rule(146, 6);
  write(ctx, `Second Wind · ${story.edition}`, 192, text(32), SOFT);
  rule(210, 2);

  const lines = wrapped(ctx, story.headline.toUpperCase(), display(HEADLINE.px));
  for (const [index, line] of lines.entries())
    write(ctx, line, 318 + index * HEADLINE.lineHeight, display(HEADLINE.px));

  const [top, foot] = [250 + lines.length * HEADLINE.lineHeight, 1010];
  const postcard = document.createElement("canvas");
  paintPostcard(postcard, story.site, story.storm, COLUMN / 2, (foot - top) / 2);
  ctx.drawImage(postcard, PAGE.margin, top);
  write(ctx, story.standfirst, foot + 52, text(34));

  rule(foot + 78, 2);
  drawMarks(ctx, marks, foot + 112);
  write(ctx, key, foot + 244, text(28), SOFT);
  write(ctx, address, foot + 300, display(40));
  Object.assign(ctx, { textAlign: "left", font: display(132) });
  ctx.fillText(dollars(score), PAGE.margin, foot + 196);
  return ctx.canvas;
}
