import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { thousands } from "../../shared/core/words.ts";
import { Button } from "../base/ui/button.tsx";
import { wipes } from "../base/ui/canvas.ts";
import { chartFor } from "./chart-config.ts";
import { type Drawing, type Figure, formatValue } from "./figure.ts";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Tooltip);
Chart.defaults.font.family = "Barlow, system-ui, sans-serif";

/** Changes whenever a canvas must be painted again to match the page: with the theme, and as fonts arrive. */
function useRepaints(): number {
  const [repaints, setRepaints] = useState(0);
  useEffect(() => {
    const repaint = (): void => setRepaints((count) => count + 1);
    const themeWatch = new MutationObserver(repaint);
    themeWatch.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    document.fonts.addEventListener("loadingdone", repaint);
    return () => {
      themeWatch.disconnect();
      document.fonts.removeEventListener("loadingdone", repaint);
    };
  }, []);
  return repaints;
}

export function Canvas({ title, figure }: { title: string; figure: Figure }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaints = useRepaints();
  useEffect(() => {
    if (!canvas.current) return;
    const chart = new Chart(canvas.current, chartFor(figure, getComputedStyle(canvas.current)));
    return () => chart.destroy();
  }, [JSON.stringify(figure), repaints, wipes.value]);
  return (
    <div
      class={figure.tall ? "dashboard-canvas tall" : "dashboard-canvas"}
      role="img"
      aria-label={`${title}, as a chart. The next button shows its table.`}
    >
      <canvas ref={canvas} />
    </div>
  );
}

function FigureTable({ title, figure }: { title: string; figure: Figure }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="dashboard-table" tabIndex={0} aria-label={`${title}, as a table`}>
      <table>
        <thead>
          <tr>
            {[figure.heading, ...figure.series.map(({ name }) => name), "n"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figure.categories.map(({ name, n }, index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              {figure.series.map((series) => {
                const value = series.values[index] ?? null;
                return <td key={series.name}>{value === null ? "–" : formatValue(value, figure.unit)}</td>;
              })}
              <td class="soft">{thousands(n)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface PanelProps {
  title: string;
  note: string;
  drawing: Drawing;
  /** Two columns, where there are three. */
  wide?: boolean;
}

export function Panel({ title, note, drawing, wide }: PanelProps): VNode {
  const [asTable, setAsTable] = useState(false);
  const Form = asTable ? FigureTable : Canvas;
  return (
    <article class={wide ? "dashboard-panel card wide" : "dashboard-panel card"} aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p class="soft small">{note}</p>
      </div>
      {"empty" in drawing ? (
        <p class="dashboard-empty">{drawing.empty}</p>
      ) : (
        <>
          <Form title={title} figure={drawing} />
          <div class="spread dashboard-foot">
            <p class="soft small">n = {drawing.sample}</p>
            <Button kind="quiet" onClick={() => setAsTable(!asTable)}>
              {asTable ? "Chart" : "Table"}
              <span class="unseen">: {title}</span>
            </Button>
          </div>
        </>
      )}
    </article>
  );
}
