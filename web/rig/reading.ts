import { mean } from "../../shared/core/lists.ts";
import { twistOf, twistWord } from "../../shared/rigging/preview/sail.ts";
import { edgesOf, plantsOf, shelterAt } from "../../shared/rigging/preview/shelter.ts";
import { windageM2, windageWord } from "../../shared/rigging/preview/windage.ts";
import type { NightView } from "../../shared/rigging/schema/night.ts";
import type { Rig } from "../../shared/rigging/schema/rig.ts";
import { previewScene } from "../yard/preview-scene.ts";

/** What can be told about a sail by looking at it. */
export interface Reading {
  /** Each plant's shelter, from 0 to 1. */
  shelter: number[];
  coverPercent: number;
  isFlat: boolean;
  /** Such as "good twist, light windage". */
  words: string;
}

const TWIST_WORDS = { flat: "flat", some: "some twist", good: "good twist" };

/** Null until the draft has four corners. */
export function readRig({ sheet, outlook }: NightView, draft: Rig): Reading | null {
  if (draft.corners.length < 4) return null;
  const { corners, patch } = previewScene(sheet, outlook, draft);
  const edges = edgesOf(patch);
  const shelter = plantsOf(sheet.yard.beds).map(({ x, y }) => shelterAt(edges, x, y));
  const twist = twistWord(twistOf(corners));
  const words = `${TWIST_WORDS[twist]}, ${windageWord(windageM2(corners, outlook.fromDeg))} windage`;
  return { shelter, coverPercent: Math.round(mean(shelter) * 100), isFlat: twist === "flat", words };
}

/** A night that cannot be lost still pays for the garden, so it has a mark to aim for. */
const GOOD_COVER = 0.7;

export function coverNeededPercent({ outlook }: NightView): number {
  return Math.round((outlook.coverNeeded || GOOD_COVER) * 100);
}

export function summarise(view: NightView, draft: Rig): string {
  const reading = readRig(view, draft);
  if (!reading) return `${draft.corners.length} of 4 anchors picked.`;
  return `Covers ${reading.coverPercent}% of the bed, against ${coverNeededPercent(view)}% wanted: ${reading.words}.`;
}
