import { createHash } from "node:crypto";

// What an action decided, read from its outcome and the public view. It takes figures and ids but no words, and
// names each field, so that a later release may reword a verdict or add to a view. Every corpus rests on this
// file: a change to what it takes fails them all.

const pick = (from, ...fields) => from && fields.map((field) => from[field]);
const span = (range) => pick(range, "low", "high");
const rigFigures = (rig) =>
  rig && [rig.tension, rig.corners.map((it) => pick(it, "anchor", "high", "fitting"))];
const findFigures = (find) => pick(find, "id", "worth", "paid", "gem", "status", "soldFor");

function sheetFigures({ night, beyondSaving, yard, forecast, terms, gear }) {
  const { changeHour, fromDeg, veerDeg, firstGustMs, secondGustMs, squallGustMs, harm } = forecast.odds;
  return [
    night,
    beyondSaving,
    yard.anchors.map((it) => [...pick(it, "id", "x", "y", "sway"), span(it.heightM), span(it.ratingKn)]),
    yard.beds.map((bed) => pick(bed, "x", "y", "widthM", "depthM")),
    yard.breakables.map((thing) => pick(thing, "id", "x", "y", "cost")),
    [changeHour, fromDeg, veerDeg, firstGustMs, secondGustMs, squallGustMs, harm].map(span),
    pick(terms, "fee", "gardenMax", "cleanBonus", "overtimeBonus", "refundShare"),
    gear.fittings.map((fitting) => pick(fitting, "id", "price", "holdsKn", "left")),
    gear.drones.map((drone) => pick(drone, "id", "power", "lifespanHours", "rechargingNights")),
  ];
}

function nightFigures({ phase, sheet, cash, pulls, pullsLeft, rig, timeline, result }) {
  return [
    phase,
    sheetFigures(sheet),
    cash,
    pullsLeft,
    pulls.at(-1)?.corners.map(({ loadKn, squallKn, wear }) => [span(loadKn), span(squallKn), wear]),
    rigFigures(rig),
    timeline?.frames.map((frame) => pick(frame, "windMs", "holding", "loadsKn", "wear", "pondKg", "health")),
    pick(result, "won", "health", "cover", "cornersHeld"),
    pick(
      result?.invoice,
      "fee",
      "garden",
      "refund",
      "clean",
      "overtime",
      "collateral",
      "pay",
      "spent",
      "wallet",
    ),
  ];
}

function marketFigures({ phase, clock, route, crate, lookUpsLeft }) {
  const sleeves = crate?.sleeves.map(({ id, price, value, record }) => [
    id,
    price,
    value?.worth,
    record.year,
  ]);
  return [phase, clock.now, route, lookUpsLeft, sleeves];
}

function weekFigures(week) {
  return [
    pick(week, "day", "saleDay", "phase", "float", "wallet", "broke"),
    week.night && nightFigures(week.night),
    week.market && marketFigures(week.market),
    pick(week.bag, "slots", "spent", "worth"),
    week.summary && [week.summary.score, week.summary.grade.id],
  ];
}

function careerFigures({ weekNumber, savings, levels, van, licence, coast, fleet, week }) {
  const ships = fleet.ships.map((ship) => [
    ...pick(ship, "id", "modelId", "portId", "rangeMkm", "speedMkmPerDay", "holdTonnes"),
    pick(ship.flight, "to", "arrivesAtHour", "pay", "fittingsWorth", "crateId"),
  ]);
  const boards = fleet.ports.map(({ board }) => board.map((load) => pick(load, "id", "tonnes", "pay")));
  const owned = Object.entries(levels).sort();
  return [
    weekNumber,
    savings,
    owned,
    van,
    licence.topGrade,
    coast.townId,
    ships,
    boards,
    week && weekFigures(week),
  ];
}

/** Six hex digits: one changed outcome in sixteen million would slip by, and a change moves hundreds. */
export function hashOutcome({ finds, ledger }, view) {
  const figures = [
    finds.map(findFigures),
    ledger.map((entry) => pick(entry, "kind", "amount", "balance")),
    view.kind === "career" ? careerFigures(view) : weekFigures(view),
  ];
  return createHash("sha256").update(JSON.stringify(figures)).digest("hex").slice(0, 6);
}
