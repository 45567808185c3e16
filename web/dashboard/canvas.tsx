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
import { chartFor } from "./chart-config.ts";
import type { Figure } from "./figure.ts";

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
  }, [JSON.stringify(figure), repaints]);
  return (
    <div
      class="dashboard-canvas"
      role="img"
      aria-label={`${title}, as a chart. The next button shows its table.`}
    >
      <canvas ref={canvas} />
    </div>
  );
}
