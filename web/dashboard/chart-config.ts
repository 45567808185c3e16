import type { ChartConfiguration, ChartDataset, ChartOptions } from "chart.js";
import { thousands } from "../../shared/core/words.ts";
import { scratchCanvas } from "../base/ui/canvas.ts";
import { type Figure, formatValue, type Series } from "./figure.ts";

const TILE = 8;

/** Lines across a tile, as [x, y, x, y]. The first series is left plain. */
const HATCHES: readonly (readonly [number, number, number, number][])[] = [
  [],
  [[0, 8, 8, 0]],
  [[3, 4, 5, 4]],
  [[0, 0, 8, 8]],
  [[0, 4, 8, 4]],
  [[4, 0, 4, 8]],
  [
    [0, 8, 8, 0],
    [0, 0, 8, 8],
  ],
];

/** A fill that tells one series from the next by its texture as well as its colour. */
export function hatching(index: number, colour: string, paper: string): CanvasPattern | string {
  const pen = scratchCanvas(TILE);
  if (!pen) return colour;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, TILE, TILE);
  Object.assign(pen, { strokeStyle: paper, globalAlpha: 0.45, lineWidth: 1.5, lineCap: "square" });
  for (const [fromX, fromY, toX, toY] of HATCHES[index % HATCHES.length] ?? []) {
    pen.moveTo(fromX, fromY);
    pen.lineTo(toX, toY);
  }
  pen.stroke();
  return pen.createPattern(pen.canvas, "repeat") ?? colour;
}

type Kind = "bar" | "line";
type Values = Series["values"];
type Colour = (token: string) => string;

function datasetFor(
  { name, values, paint, look }: Series,
  index: number,
  colour: Colour,
): ChartDataset<Kind, Values> {
  const hue = colour(`chart-${paint}`);
  if (look === undefined) {
    const backgroundColor = hatching(index, hue, colour("paper"));
    const sizes = { maxBarThickness: 64, categoryPercentage: 0.86, borderRadius: 2, pointStyle: "rect" };
    return { type: "bar", label: name, data: values, backgroundColor, order: 1, ...sizes };
  }
  const style =
    look === "line"
      ? { borderWidth: 2, pointStyle: "triangle", pointRadius: 4 }
      : look === "ring"
        ? {
            showLine: false,
            pointStyle: "circle",
            pointRadius: 6,
            borderWidth: 2,
            backgroundColor: colour("paper"),
            clip: false as const,
          }
        : {
            showLine: false,
            pointStyle: "rectRot",
            pointRadius: 8,
            pointHoverRadius: 9,
            clip: false as const,
          };
  return {
    type: "line",
    label: name,
    data: values,
    backgroundColor: hue,
    borderColor: hue,
    order: 0,
    ...style,
  };
}

function scalesFor({ unit, stacked, horizontal }: Figure, colour: Colour): ChartOptions<Kind>["scales"] {
  const ticks = { color: colour("soft"), maxRotation: 0, autoSkipPadding: 12 };
  const categories = {
    stacked,
    grid: { display: false },
    border: { color: colour("line") },
    ticks: { ...ticks, color: colour("ink"), autoSkip: !horizontal },
  };
  const label = (value: string | number): string =>
    formatValue(Number(value), unit === "decimal" ? "count" : unit);
  const amounts = {
    stacked,
    beginAtZero: true,
    max: unit === "share" && stacked ? 1 : undefined,
    grid: { color: colour("well") },
    border: { display: false },
    ticks: { ...ticks, maxTicksLimit: 7, precision: unit === "share" ? 2 : 0, callback: label },
  };
  return horizontal ? { x: amounts, y: categories } : { x: categories, y: amounts };
}

function pluginsFor(
  { unit, categories, keyed = false }: Figure,
  seriesCount: number,
  colour: Colour,
): ChartOptions<Kind>["plugins"] {
  return {
    legend: {
      display: keyed || seriesCount > 1,
      position: "bottom",
      align: "start",
      labels: {
        color: colour("ink"),
        usePointStyle: true,
        boxHeight: 14,
        sort: (a, b) => Number(a.datasetIndex) - Number(b.datasetIndex),
      },
    },
    tooltip: {
      backgroundColor: colour("navy"),
      filter: ({ raw }) => raw !== null,
      callbacks: {
        title: ([item]) => item && categories[item.dataIndex]?.name,
        label: ({ dataset, raw }) => ` ${dataset.label}: ${formatValue(Number(raw), unit)}`,
        footer: ([item]) => item && `n = ${thousands(categories[item.dataIndex]?.n ?? 0)}`,
      },
    },
  };
}

/** A canvas cannot use CSS variables, so the theme's colours are read from `style`. */
export function chartFor(figure: Figure, style: CSSStyleDeclaration): ChartConfiguration<Kind, Values> {
  const colour: Colour = (token) => style.getPropertyValue(`--${token}`);
  const drawn = figure.series.filter(({ look }) => look !== "table-only");
  const labels = figure.categories.map(({ name, n }) =>
    figure.labelsSamples ? [name, `n = ${thousands(n)}`] : name,
  );
  const indexAxis = figure.horizontal ? "y" : "x";
  return {
    type: "bar",
    data: { labels, datasets: drawn.map((series, index) => datasetFor(series, index, colour)) },
    options: {
      indexAxis,
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", axis: indexAxis, intersect: false },
      scales: scalesFor(figure, colour),
      plugins: pluginsFor(figure, drawn.length, colour),
    },
  };
}
