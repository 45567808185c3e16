import { html, raw } from "hono/html";
import { targets } from "../../../content/balance/index.ts";
import { counted } from "../../../shared/core/words.ts";
import { type Content, hashContent } from "../../../shared/game/content.ts";
import type { Calibration } from "../calibrate/measure.ts";
import type { CareersResult } from "../careers/command.ts";
import type { CareerGroup } from "../careers/measure.ts";
import { paceChecks } from "../careers/pace.ts";
import type { Cliffs } from "../cliffs/measure.ts";
import type { Proposal } from "../propose/measure.ts";
import type { Sweep } from "../sweep/measure.ts";
import type { Check } from "../words.ts";
import { percent } from "../words.ts";
import type { Html } from "./drawings.ts";
import {
  calibrationSection,
  careersSection,
  cliffsSection,
  pricesSection,
  sweepSection,
} from "./sections.ts";
import { STYLE } from "./style.ts";

export interface Findings {
  careers: CareersResult;
  /** The median bot following the tip, which is what the targets are for. */
  paced: CareerGroup;
  sweep: Sweep;
  proposal: Proposal;
  cliffs: Cliffs | null;
  calibration: Calibration | null;
}

export function checksOf(content: Content, { paced, sweep, cliffs }: Findings): Check[] {
  const { positive, others } = sweep.unlocks;
  const effective = positive.length / (positive.length + others.length);
  const unlocks = {
    name: "Unlocks with an effect",
    figure: percent(effective),
    target: `${percent(targets.unlocksWithEffect)} or more`,
    sample: counted(sweep.seeds, "paired week"),
    met: effective >= targets.unlocksWithEffect,
  };
  const steep = cliffs && {
    name: "Cliffs",
    figure: String(cliffs.cliffs.length),
    target: "none",
    sample: counted(cliffs.seeds, "paired week"),
    met: cliffs.cliffs.length === 0,
  };
  return [...paceChecks(content, paced), unlocks, ...(steep ? [steep] : [])];
}

function card({ name, figure, target, sample, met }: Check): Html {
  return html`<li class="${met ? "met" : "missed"}"><span>${name}</span><b>${figure}</b>
    <em>${met ? "✓ Met" : "✗ Missed"}</em><small>Target: ${target}<br>${sample}</small></li>`;
}

/** One page that needs no script, font or request. */
export function makeReport(content: Content, findings: Findings): string {
  const { careers, sweep, proposal, cliffs, calibration } = findings;
  const hash = hashContent(content);
  const sections = Object.entries({
    Careers: careersSection(content, careers),
    Rankings: sweepSection(sweep),
    Cliffs: cliffsSection(cliffs),
    Prices: pricesSection(content, proposal, proposal.proposedHash === hash),
    Calibration: calibrationSection(calibration),
  });
  return html`<!doctype html>
<html lang="en-AU"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Second Wind: balance report</title><style>${raw(STYLE)}</style></head>
<body><header><h1>Second Wind <span>balance report</span></h1>
  <p>Content ${hash.slice(0, 12)}. Every figure is from bots playing the real simulation, and a career's weeks are Classic.
  ${calibration ? null : html`<strong>The profiles are uncalibrated.</strong>`}</p>
  <nav>${sections.map(([name]) => html`<a href="#${name.toLowerCase()}">${name}</a>`)}</nav></header>
<main><ul class="cards">${checksOf(content, findings).map(card)}</ul>
${sections.map(([name, body]) => html`<section id="${name.toLowerCase()}"><h2>${name}</h2>${body}</section>`)}
</main></body></html>
`.toString();
}
