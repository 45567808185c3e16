export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6efdf; --paper: #fffdf7; --line: #ddd3bc; --ink: #17263f; --soft: #505c72;
  --good: #1d6a41; --bad: #b81c24; --blue: #1b57ad; --orange: #d9570b;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #10192b; --paper: #1a263d; --line: #35435f; --ink: #f4efe2; --soft: #aebad0;
    --good: #74d9a0; --bad: #ff918c; --blue: #93bfff; --orange: #ff9a57;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 Barlow, system-ui, sans-serif; }
header, main { padding: 24px max(12px, 50% - 550px); }
header { background: #17263f; color: #f4efe2; border-bottom: 5px solid #f26b1d; }
header p { margin: 6px 0 10px; }
header strong, h1 span { color: #ffd23f; }
nav { display: flex; flex-wrap: wrap; gap: 0 20px; }
nav a { color: inherit; padding: 4px 0; }
h1, h2, .cards b { font-family: "Barlow Condensed", "Arial Narrow", system-ui, sans-serif; line-height: 1.1; }
h1, h2 { margin: 0; text-transform: uppercase; letter-spacing: 0.02em; }
h2 { padding-bottom: 8px; border-bottom: 2px solid var(--ink); }
h3 { margin: 28px 0 0; }
small, .note, .keys { color: var(--soft); font-size: 13px; font-weight: normal; }
h3 small { margin-left: 6px; white-space: nowrap; }
.note { margin: 6px 0; }
section, .cards li { background: var(--paper); border: 1px solid var(--line); border-radius: 10px; }
section { margin-top: 20px; padding: 20px clamp(12px, 2.5vw, 24px); }
ul { margin: 0; padding: 0; list-style: none; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); gap: 12px; }
.cards li { display: grid; align-content: start; padding: 12px 14px; border-top: 4px solid var(--mark); }
.cards b { font-size: 38px; }
.cards em { color: var(--mark); font-style: normal; font-weight: 600; }
.met, .positive { --mark: var(--good); }
.missed, .negative { --mark: var(--bad); }
.scroll { margin: 12px 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 10px; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th:first-child { position: sticky; left: 0; padding-left: 0; background: var(--paper); text-align: left; }
thead th { color: var(--soft); font-size: 13px; white-space: normal; vertical-align: bottom; }
tbody th { min-width: 9em; font-weight: 500; white-space: normal; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr)); gap: 20px; }
figure { margin: 16px 0 4px; }
figcaption { font-weight: 600; }
.chart text { fill: var(--soft); font-size: 13px; }
.grid { stroke: var(--line); }
.goal { fill: none; stroke: var(--ink); stroke-width: 2; }
.chart .goal-name { fill: var(--ink); font-weight: 600; }
polyline { fill: none; stroke: var(--mark); stroke-width: 2.5; stroke-linejoin: round; }
polygon { fill: var(--mark); opacity: 0.18; }
.series-0 { --mark: var(--orange); }
.series-1 { --mark: var(--blue); stroke-dasharray: 8 4; }
.series-2 { --mark: var(--good); stroke-dasharray: 2 3; }
.series-3 { --mark: var(--soft); stroke-dasharray: 10 3 2 3; }
.bar { vertical-align: middle; fill: var(--mark); stroke: var(--mark); stroke-width: 2; }
.bar .zero { stroke: var(--soft); stroke-width: 1; }
.bar.no { --mark: var(--soft); }
.bar.move { --mark: var(--blue); }
.bar.no, .bar .old { fill: var(--paper); }
@media (max-width: 500px) {
  th, td { padding: 3px 4px; font-size: 13px; }
  tbody th { min-width: 7.5em; }
  .chart text { font-size: 16px; }
}
`;
