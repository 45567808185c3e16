import type { Cloth, Drone, Fitting, Prop } from "../core/loadout.ts";
import { power, roundTo } from "../core/maths.ts";
import { refusalOf } from "../core/result.ts";
import { counted, dollars } from "../core/words.ts";
import { droneFor, droneItem, isCarried, loadoutFor } from "./loadout.ts";
import { type HasWorkshop, levelOf, nextPrice, priceOf, withLevel } from "./price.ts";
import { type Buyer, checkPurchase, tipFor, whyInert } from "./purchase.ts";
import type { Card, CardLine, Item, Levels, WorkshopView } from "./schema.ts";

export function viewWorkshop(content: HasWorkshop, buyer: Buyer): WorkshopView {
  const { vanPlaces = content.workshop.vanPlaces } = buyer;
  return {
    cards: content.workshop.items.map((item) => cardFor(content, buyer, item)),
    tip: tipFor(content, buyer.levels),
    vanPlaces,
  };
}

function cardFor(content: HasWorkshop, buyer: Buyer, item: Item): Card {
  const { id, name, tab, effect } = item;
  const level = levelOf(buyer.levels, id);
  const price = nextPrice(content, buyer.levels, id);
  return {
    id,
    name,
    tab,
    blurb: (level > 0 && price !== null && item.blurbAgain) || item.blurb,
    kind: effect.kind,
    drone: "drone" in effect ? (effect.drone ?? null) : null,
    carried: isCarried(item),
    level,
    levels: priceOf(content, id).levels,
    price,
    lines: linesFor(content, buyer.levels, item),
    refusal: refusalOf(checkPurchase(content, buyer, id)),
    caution:
      whyInert(content, buyer.levels, item) ??
      slotCaution(content, buyer.levels, item) ??
      vanCaution(content, buyer, item),
  };
}

/** A drone flies once a night, so a slot beyond the drones owned adds nothing. */
function slotCaution(content: HasWorkshop, levels: Levels, { id, effect }: Item): string | null {
  if (effect.kind !== "slots" || nextPrice(content, levels, id) === null) return null;
  const { drones, droneSlots } = loadoutFor(content, levels, []);
  if (drones.length > droneSlots) return null;
  return `It stands empty until you own ${counted(droneSlots + 1, "drone")}.`;
}

function vanCaution(
  { workshop }: HasWorkshop,
  { levels, vanPlaces = workshop.vanPlaces }: Buyer,
  item: Item,
): string | null {
  const owned = workshop.items.filter((other) => isCarried(other) && levelOf(levels, other.id) > 0);
  if (!isCarried(item) || owned.includes(item) || owned.length < vanPlaces) return null;
  return `The van takes ${vanPlaces} pieces of Kit. If it is full, this waits until you pack on Monday.`;
}

function linesFor(content: HasWorkshop, levels: Levels, item: Item): CardLine[] {
  const isUnlock = isCarried(item) || item.effect.kind === "drone";
  const now = isUnlock && levelOf(levels, item.id) === 0 ? {} : figuresFor(content, levels, item);
  const atTop = nextPrice(content, levels, item.id) === null;
  const next = atTop ? {} : figuresFor(content, withLevel(levels, item.id), item);
  return Object.keys({ ...now, ...next }).map((key) => ({
    label: content.workshop.labels[key] ?? key,
    now: now[key] ?? null,
    next: next[key] ?? null,
  }));
}

/** Worded numbers, each under the key of its label in content. */
type Figures = Record<string, string>;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const change = (factor: number): string => `${factor < 1 ? "−" : "+"}${percent(Math.abs(factor - 1))}`;
const kilonewtons = (loadKn: number): string => `${roundTo(loadKn, 1)} kN`;

/** An item's numbers at these levels. They are read from the loadout, so a card cannot disagree with the game. */
function figuresFor(content: HasWorkshop, levels: Levels, item: Item): Figures {
  const { effect } = item;
  switch (effect.kind) {
    case "fitting":
      return fittingFigures(effect.fitting);
    case "cloth":
      return clothFigures(effect.cloth);
    case "prop":
      return { [effect.prop.effect]: propFigure(effect.prop) };
    case "drone":
      return droneFigures(content, droneFor(content, levels, item), ["power", "lifespanHours"]);
    case "drone-stat":
      return effect.drone
        ? droneFigures(content, droneFor(content, levels, droneItem(content, effect.drone)), [effect.stat])
        : { [`every-${effect.stat}`]: `×${roundTo(power(effect.times, levelOf(levels, item.id)), 2)}` };
    default:
      return { [effect.kind]: skillFigures(content, levels)[effect.kind] };
  }
}

type Skill = "float" | "fee" | "bag" | "regrowth" | "slots" | "recharge" | "forecast" | "wear";

function skillFigures(content: HasWorkshop, levels: Levels): Record<Skill, string> {
  const loadout = loadoutFor(content, levels, []);
  return {
    float: dollars(loadout.extraFloat),
    fee: change(loadout.feeFactor),
    bag: String(loadout.extraBagSlots),
    regrowth: `×${roundTo(loadout.regrowth, 2)}`,
    slots: String(loadout.droneSlots),
    recharge: String(loadout.rechargeNights),
    forecast: percent(loadout.forecastFactor),
    wear: percent(loadout.wearFactor),
  };
}

function changes(factors: Record<string, number | undefined>): Figures {
  return Object.fromEntries(
    Object.entries(factors).flatMap(([key, factor = 1]) => (factor === 1 ? [] : [[key, change(factor)]])),
  );
}

function fittingFigures({ price, holdsKn, snatchFactor, wearFactor, breakaway }: Fitting): Figures {
  return {
    price: dollars(price),
    holdsKn: kilonewtons(holdsKn),
    ...changes({ snatchFactor, wearFactor }),
    ...(breakaway ? { breakaway: dollars(0) } : {}),
  };
}

function clothFigures({ id: _id, name: _name, ...factors }: Cloth): Figures {
  return changes(factors);
}

function propFigure(prop: Prop): string {
  switch (prop.effect) {
    case "portable-post":
      return kilonewtons(prop.ratingKn);
    case "guy-wire":
      return change(prop.ratingFactor);
    case "turnbuckles":
      return "4";
    case "bed-cover":
      return change(prop.damageFactor);
    case "windbreak":
      return change(prop.windFactor);
  }
}

function droneFigures(
  { workshop }: HasWorkshop,
  drone: Drone | null,
  stats: readonly ("power" | "lifespanHours")[],
): Figures {
  if (!drone) return {};
  const strength = drone.effect === "logistics" ? kilonewtons(drone.power) : percent(drone.power);
  const flight = `${Math.round(drone.lifespanHours * 60)} min`;
  const mark = workshop.flightMarks?.findLast(({ hours }) => drone.lifespanHours >= hours)?.words;
  return {
    ...(stats.includes("power") && { [drone.effect]: strength }),
    ...(stats.includes("lifespanHours") && { lifespanHours: flight, ...(mark && { lasts: mark }) }),
  };
}
