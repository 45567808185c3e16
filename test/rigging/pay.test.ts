import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeRigger } from "../../shared/bots/rigging/rigger.ts";
import { sumBy } from "../../shared/core/lists.ts";
import { settleNight } from "../../shared/rigging/pay.ts";
import settlements from "../fixtures/settlements.json" with { type: "json" };
import { playNights } from "./bot-week.ts";
import { gusts, lockIn, lull, OVERTIME, played, scene, square, viewAfter, week } from "./yard.ts";

const amountOf = (lines, id) => lines.find((line) => line.id === id)?.amount ?? 0;

test.each([...settlements.steadyWeek, ...settlements.cases])(
  "worked invoice %# comes out exactly",
  ({ input, expected }) => {
    expect(settleNight(content, input)).toMatchObject(expected);
  },
);

test("a job may override the garden and clean maxima", () => {
  const { input } = settlements.steadyWeek[0];
  expect(settleNight(content, { ...input, terms: { gardenMax: 90, cleanBonus: 40 } })).toMatchObject({
    fee: 42,
    garden: 63,
    clean: 40,
  });
});

test("the invoice says why there is no refund, and otherwise what it is a share of", () => {
  const noteOf = ({ report }) => report.lines.find(({ id }) => id === "refund").note;
  const { terms } = scene().job.posting;
  const wrecked = played(scene({ storm: gusts(60) }), square({ fitting: "carabiner" }));
  expect(noteOf(played(scene()))).toBe("50% of $120 on unbroken corners");
  expect(noteOf(wrecked)).toBe("no corner lasted");
  expect(noteOf(played(scene({ posting: { terms: { ...terms, refundShare: 0 } } })))).toBe(
    "no returns this week",
  );
});

describe("a quote", () => {
  test("is paid in full for a perfect night", () => {
    const context = scene({ forecast: { leak: 0, slant: 0.8 } });
    const { quote, result } = played(context, square({ tension: "tight" }), OVERTIME);
    expect(result.health).toBe(100);
    for (const id of ["fee", "garden", "clean", "overtime"])
      expect(result.invoice[id]).toBe(amountOf(quote.lines, id));
    expect(quote.onOffer).toBe(57 + 45 + 20);
  });

  test("offers no overtime on a night with no lull", () => {
    expect(amountOf(viewAfter({ ...scene(), job: week()[0] }).quote.lines, "overtime")).toBe(0);
    expect(amountOf(viewAfter(scene()).quote.lines, "overtime")).toBe(30);
  });

  test("promises nothing that the invoice does not pay, whatever the catch", () => {
    const views = content.rigging.catches.flatMap(({ id }) =>
      playNights(week("catch", { catchId: id }), makeRigger(content, "weak", id)),
    );
    expect(new Set(views.map(({ result }) => result.won)).size).toBe(2);
    for (const { quote, report, result, sheet } of views) {
      const { invoice, won, lull: answer, cornersHeld, health } = result;
      if (won) expect(invoice.fee).toBe(amountOf(quote.lines, "fee"));
      else expect(quote.lines[0].note).toContain(`$${invoice.fee} `);
      expect(invoice.garden).toBe(Math.round((health / 100) * sheet.terms.gardenMax));
      expect(invoice.garden).toBeLessThanOrEqual(amountOf(quote.lines, "garden"));
      expect(invoice.clean).toBe(invoice.collateral === 0 ? amountOf(quote.lines, "clean") : 0);
      expect(invoice.overtime).toBe(
        answer?.overtime && cornersHeld === 4 ? amountOf(quote.lines, "overtime") : 0,
      );
      expect(sumBy(report.lines, ({ amount }) => amount)).toBe(invoice.pay);
    }
  });
});

describe("the refund", () => {
  test("is half the hardware on unbroken corners", () => {
    expect(played(scene()).result.invoice.refund).toBe(60);
    expect(played(scene(), square({ fittings: { A: "carabiner" } })).result.invoice.refund).toBe(45);
  });

  test("leaves out a fitting swapped at the lull, which is scrap", () => {
    const { result } = viewAfter(scene(), lockIn(), lull({ kind: "refit", anchor: "A", fitting: "shackle" }));
    expect(result.invoice).toMatchObject({ spent: 135, refund: 53 });
  });
});
