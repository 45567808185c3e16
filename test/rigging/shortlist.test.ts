import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { glances, sightOf } from "../../shared/bots/deck/glance.ts";
import { byId } from "../../shared/core/lists.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { plainSheet } from "../../shared/rigging/sheet.ts";
import { planFor } from "../../shared/rigging/solver/appraisal.ts";
import { bestFirst, payCeiling, shortlist } from "../../shared/rigging/solver/shortlist.ts";
import { withTracks } from "../../shared/rigging/tracks.ts";
import { outlookOf } from "../../shared/rigging/weather/outlook.ts";
import { deck } from "./deck-yard.ts";

const { jobs } = planWeek(content, { seed: "shortlist", date: null });

describe.each(jobs.map((job, night) => [night + 1, job]))(
  "on night %i, with a fifth of the tracks playing",
  (night, job) => {
    const tracks = deck.stereo.tracks.filter((_, index) => index % jobs.length === night - 1);
    const sheet = plainSheet(content, withTracks(job, tracks));
    const view = { sheet, outlook: outlookOf(content.rigging, sheet), cash: 60 * night };
    const sight = sightOf(content.rigging, byId(deck.hands, "median"), "bot", view);
    const { site, taste } = sight;
    const readings = glances(sight);
    const plans = readings.map((reading) => planFor(site, reading, taste));

    test("no sail's fittings beat its ceiling", () => {
      const ceiling = payCeiling(site, taste);
      expect(Math.max(...plans.map(({ pay, reading }) => pay - ceiling(reading)))).toBeLessThan(1e-9);
    });

    test("the shortlist is the top of the whole list", () => {
      expect(shortlist(site, readings, taste, 10)).toEqual(bestFirst(plans).slice(0, 10));
    });
  },
);
