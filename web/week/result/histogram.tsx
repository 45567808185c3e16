import "./histogram.css";
import type { VNode } from "preact";
import type { Histogram } from "../../../shared/api/days.ts";
import { maxBy } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";

/** A thin crowd is drawn on an axis of at least this many bins, or one player would fill the chart. */
const FEWEST_BINS = 12;

interface ChartProps {
  bins: Histogram;
  you?: number | null | undefined;
  par?: number | null | undefined;
  /** What is counted, if it is not the day's scores. */
  of?: string;
}

export function ScoreChart({ bins, you, par, of = "The day's scores" }: ChartProps): VNode | null {
  const tallest = maxBy(bins, ({ count }) => count);
  if (!tallest) return null;
  const width = tallest.to - tallest.from + 1;
  const flagged = [par, you].map((score) => Math.floor((score ?? tallest.from) / width) * width);
  const edges = [...bins.map(({ from }) => from), ...flagged];
  const spare = Math.max(1, Math.ceil((FEWEST_BINS - (Math.max(...edges) - Math.min(...edges)) / width) / 2));
  const low = Math.max(Math.min(0, ...edges), Math.min(...edges) - spare * width);
  const high = Math.max(...edges) + (spare + 1) * width;
  const along = (score: number): string => `${(100 * (score - low)) / (high - low)}%`;
  const flag = (name: string, score: ChartProps["you"]): VNode | false =>
    typeof score === "number" && (
      <b class={`histogram-flag ${name.toLowerCase()}`} style={{ left: along(score + 0.5) }}>
        <span>{name}</span>
      </b>
    );
  const label = `${of}. The most common are ${dollars(tallest.from)} to ${dollars(tallest.to)}.`;
  return (
    <div role="img" aria-label={label}>
      <div class="histogram">
        {bins.map(({ from, to, count }) => (
          <i
            key={from}
            class={typeof you === "number" && you >= from && you <= to ? "mine" : ""}
            style={{
              left: along(from),
              width: along(low + width),
              height: count && `max(3px, ${(100 * count) / tallest.count}%)`,
            }}
          />
        ))}
        {flag("Par", par)}
        {flag("You", you)}
      </div>
      <p class="spread small soft">
        <span>{dollars(low)}</span>
        <span>{dollars(high)}</span>
      </p>
    </div>
  );
}
