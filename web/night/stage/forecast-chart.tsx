import "./forecast-chart.css";
import type { VNode } from "preact";
import { at, range } from "../../../shared/core/lists.ts";
import { clockTime } from "../../../shared/rigging/preview/clock.ts";
import type { Forecast, Outlook } from "../../../shared/rigging/schema/storm.ts";
import { compassPoint, span } from "./words.ts";

const [LEFT, RIGHT, TOP, FLOOR] = [20, 318, 4, 84];
/** One scale for the whole week, so that a wild night looks it. */
const LEAST_TOP_MS = 30;
const MOST_TICKS = 7;

export function ForecastChart({ forecast, outlook }: { forecast: Forecast; outlook: Outlook }): VNode {
  const { chart, harmHours } = outlook;
  const [first, last] = [at(chart, 0).hour, at(chart, chart.length - 1).hour];
  const topMs = Math.max(LEAST_TOP_MS, ...chart.map(({ highMs }) => highMs)) * 1.05;
  const x = (hour: number): number =>
    LEFT + ((Math.max(first, hour) - first) / (last - first)) * (RIGHT - LEFT);
  const y = (ms: number): number => FLOOR - (ms / topMs) * (FLOOR - TOP);
  const highs = chart.map(({ hour, highMs }) => `${x(hour)},${y(highMs)}`);
  const lows = chart.map(({ hour, lowMs }) => `${x(hour)},${y(lowMs)}`);
  const harm = `${forecast.threat} from ${clockTime(Math.round(harmHours.low * 2) / 2)}`;
  const gusts = `Gusts ${span(outlook.peakMs, 0)} m/s from the ${compassPoint(outlook.fromDeg)}`;
  const tickHours = Math.ceil((last - first) / MOST_TICKS);
  const ticks = range(MOST_TICKS)
    .map((tick) => Math.ceil(first + 0.1) + tick * tickHours)
    .filter((hour) => hour < last - 0.3);
  return (
    <figure class="forecast">
      <figcaption class="eyebrow">{gusts}</figcaption>
      <svg viewBox="0 0 320 118" role="img" aria-label={`Forecast chart. ${gusts}, with ${harm}.`}>
        <rect
          class={forecast.threat}
          x={x(harmHours.low)}
          y={TOP}
          width={x(harmHours.high) - x(harmHours.low)}
          height={FLOOR - TOP}
        />
        {[10, 20, 30].map((ms) => (
          <g key={ms}>
            <path class="rule" d={`M${LEFT} ${y(ms)}H${RIGHT}`} />
            <text x={8} y={y(ms) + 4}>
              {ms}
            </text>
          </g>
        ))}
        <polygon points={[...highs, ...lows.reverse()].join(" ")} />
        {last > forecast.endHour && (
          <>
            <rect
              class="overtime"
              x={x(forecast.endHour)}
              y={TOP}
              width={RIGHT - x(forecast.endHour)}
              height={FLOOR - TOP}
            />
            <text class="end" x={RIGHT} y={FLOOR - 4}>
              overtime
            </text>
          </>
        )}
        <text x={(x(harmHours.low) + x(harmHours.high)) / 2} y={TOP + 12}>
          {forecast.threat}
        </text>
        <path d={`M${LEFT} ${FLOOR}H${RIGHT}`} />
        {ticks.map((hour) => {
          const { fromDeg } = chart.find((point) => point.hour >= hour) ?? at(chart, 0);
          return (
            <g key={hour} transform={`translate(${x(hour)} ${FLOOR})`}>
              <text y={14}>{clockTime(hour)}</text>
              <path d="M0-5V5M-3.5 1.5L0 5l3.5-3.5" transform={`translate(-9 25) rotate(${fromDeg})`} />
              <text x={8} y={29}>
                {compassPoint(fromDeg)}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
