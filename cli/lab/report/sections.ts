import { html } from "hono/html";
import { dollars } from "../../../shared/core/words.ts";
import type { Content } from "../../../shared/game/content.ts";
import { costOf } from "../../../shared/workshop/price.ts";
import type { Price } from "../../../shared/workshop/schema.ts";
import { calibrationVerdict, gapTable } from "../calibrate/command.ts";
import type { Calibration } from "../calibrate/measure.ts";
import { type CareersResult, careerTable, POLICY_NAMES } from "../careers/command.ts";
import { type CareerGroup, POLICY_IDS } from "../careers/measure.ts";
import { targetBand } from "../careers/targets.ts";
import { cliffsVerdict, greenThumbTable, greenThumbVerdict, stepsTable } from "../cliffs/command.ts";
import type { Cliffs } from "../cliffs/measure.ts";
import { describeSeeds } from "../lab.ts";
import { paceTable, priceCell, proposalHeadline, questionLines } from "../propose/command.ts";
import type { Proposal } from "../propose/measure.ts";
import { costToReach, withPrices } from "../propose/prices.ts";
import type { Checkpoint } from "../sweep/checkpoint.ts";
import {
  checkpointNotes,
  checkpointTitle,
  meanCell,
  recheckTable,
  rowName,
  unlocksLine,
  valueCell,
} from "../sweep/command.ts";
import type { Sweep } from "../sweep/measure.ts";
import type { Table } from "../words.ts";
import { signed } from "../words.ts";
import type { Html } from "./drawings.ts";
import { curveChart, intervalBars, moveBars } from "./drawings.ts";

type Row = readonly (string | Html)[];

/** A table whose first column names its rows. It scrolls sideways by itself on a narrow screen. */
function tableOf(
  label: string,
  { headings, rows }: Pick<Table, "headings"> & { rows: readonly Row[] },
): Html {
  const line = ([name, ...cells]: Row): Html =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroll" tabindex="0" role="region" aria-label="${label}"><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table></div>`;
}

function notes(lines: readonly string[]): Html[] {
  return lines.map((line) => html`<p class="note">${line}</p>`);
}

function groupName({ profile, policy, firstPurchase, careers }: CareerGroup): string {
  return `${profile} bot, by ${policy}, ${firstPurchase} first (${careers} careers)`;
}

export function careersSection(content: Content, careers: CareersResult): Html {
  const { groups } = careers;
  const goals = content.milestones.flatMap(({ id, name, targetWeek }) =>
    targetWeek === null ? [] : { name, amount: costToReach(content, id), ...targetBand(targetWeek) },
  );
  const spending = groups.map((group, index) => {
    const of = (cut: "median" | "low" | "high"): number[] => group.curve.map(({ spent }) => spent[cut]);
    return {
      name: groupName(group),
      values: of("median"),
      ...(index === 0 && { band: { low: of("low"), high: of("high") } }),
    };
  });
  const takings = groups.map((group) => ({
    name: groupName(group),
    values: group.curve.slice(0, group.byWeek.week).map((week) => week.takings),
  }));
  const tables = POLICY_IDS.map((policy) => {
    const own = groups.filter((group) => group.policy === policy);
    const name = POLICY_NAMES[policy];
    return own.length > 0 ? html`<h3>${name}</h3>${tableOf(name, careerTable(content, own))}` : null;
  });
  return html`<div class="pair">${curveChart("Spent in the workshop", spending, goals)}
    ${curveChart("Takings a week", takings)}</div>
    ${notes([`Medians, on ${describeSeeds(careers)}. The shading is the middle 80% of the first group. A career on pace passes through both brackets.`])}
    ${tables}`;
}

function checkpointTable(checkpoint: Checkpoint, seeds: number): Html {
  const bar = intervalBars(checkpoint.rows.map(({ takings }) => takings));
  const headings = [
    "One more level",
    "Price",
    "Change in takings",
    "Mean (90% interval)",
    "Median",
    "Nights won, mean",
    "Value per $",
  ];
  const rows = checkpoint.rows.map((row) => [
    rowName(row),
    dollars(row.price),
    bar(row.takings),
    meanCell(row.takings),
    signed(row.takings.median, 1),
    signed(row.nightsWon.mean, 2),
    valueCell(row),
  ]);
  const title = checkpointTitle(checkpoint);
  return html`<h3>${title} <small>${seeds} paired weeks a row</small></h3>
    ${tableOf(title, { headings, rows })}${notes(checkpointNotes(checkpoint))}`;
}

export function sweepSection(sweep: Sweep): Html {
  const rechecks = html`<h3>Both ends of the ranking, with the other bots <small>${sweep.seeds} paired weeks a cell</small></h3>
    ${tableOf("Both ends of the ranking", recheckTable(sweep))}`;
  return html`<p>${unlocksLine(sweep)}</p>
    ${notes([`On ${describeSeeds(sweep)}. Value per dollar is the median change over the price. An interval that includes zero is not ranked.`])}
    ${sweep.checkpoints.map((checkpoint) => checkpointTable(checkpoint, sweep.seeds))}
    ${sweep.rechecks.length > 0 ? rechecks : null}`;
}

export function pricesSection(content: Content, proposal: Proposal, isApplied: boolean): Html {
  const whole = (itemId: string, price: Price): number =>
    costOf(withPrices(content, { [itemId]: price }), { [itemId]: price.levels });
  const items = proposal.prices.map((item) => ({
    ...item,
    from: whole(item.itemId, item.old),
    to: whole(item.itemId, item.new),
  }));
  const bar = moveBars(items.flatMap(({ from, to }) => [from, to]));
  const headings = [
    "Item",
    "Old base × growth",
    "New base × growth",
    "Old ○ to new ●",
    "All levels, old",
    "All levels, new",
  ];
  const rows = items.map(({ name, from, to, ...item }) => [
    name,
    priceCell(item.old),
    priceCell(item.new),
    bar(from, to),
    dollars(from),
    dollars(to),
  ]);
  return html`<p>${proposalHeadline(proposal)} ${isApplied ? "The content now holds the new figures." : "It has not been applied."}</p>
    ${tableOf("Pace, old and new", paceTable(content, proposal))}${tableOf("Prices, old and new", { headings, rows })}
    ${notes(questionLines(proposal))}`;
}

export function cliffsSection(cliffs: Cliffs | null): Html {
  if (!cliffs)
    return html`<p>Not measured on this content. Run <code>second-wind lab cliffs</code>, then report again.</p>`;
  return html`<p>${cliffsVerdict(cliffs)}</p>${tableOf("Steepest levels", stepsTable(cliffs))}
    <h3>Green Thumb</h3>${tableOf("Green Thumb", greenThumbTable(cliffs))}${notes([greenThumbVerdict(cliffs)])}`;
}

export function calibrationSection(calibration: Calibration | null): Html {
  if (calibration)
    return html`<p>${calibrationVerdict(calibration)}</p>${tableOf("People against bots", gapTable(calibration))}`;
  return html`<p>The profiles are uncalibrated: they have not been compared with people's play on this content.
    Run <code>second-wind lab calibrate</code> on an export of run logs, then report again.</p>`;
}
