import { z } from "zod";

const Span = z.object({ low: z.number(), high: z.number() }).refine(({ low, high }) => low <= high);

const Drifting = z.object({ atEpoch: z.number(), perCentury: z.number() });

/** Keplerian elements about the Sun, in the J2000 ecliptic frame. */
export const PlanetOrbit = z.object({
  id: z.string(),
  source: z.string(),
  epochJd: z.number(),
  semiMajorAxisAu: Drifting,
  eccentricity: Drifting,
  inclinationDeg: Drifting,
  meanLongitudeDeg: Drifting,
  perihelionLongitudeDeg: Drifting,
  nodeLongitudeDeg: Drifting,
});
export type PlanetOrbit = z.infer<typeof PlanetOrbit>;

/** A circle in the ecliptic about a planet. */
export const MoonOrbit = z.object({
  id: z.string(),
  source: z.string(),
  planetId: z.string(),
  epochJd: z.number(),
  radiusMkm: z.number().positive(),
  periodDays: z.number().positive(),
  longitudeDeg: z.number(),
});
export type MoonOrbit = z.infer<typeof MoonOrbit>;

export const Orbits = z.object({ planets: z.array(PlanetOrbit), moons: z.array(MoonOrbit) });
export type Orbits = z.infer<typeof Orbits>;

export const Port = z.object({
  /** Also the id of its orbit. */
  id: z.string(),
  name: z.string(),
  /** For labels: "Moon". */
  shortName: z.string(),
  /** For the middle of a sentence: "the Moon". */
  spokenName: z.string(),
  blurb: z.string(),
  /** Scales the range of every ship that leaves from here. */
  rangeFactor: z.number().positive(),
  /** Scales the launch cost of every ship that leaves from here. */
  launchFactor: z.number().positive(),
  hqPrice: z.int().nonnegative(),
  /** A sealed crate of its own pressings. Null where there are none. */
  cratePrice: z.int().positive().nullable(),
  /** What discovering it pays, before the allowance for distance. */
  bounty: z.int().nonnegative(),
  /** What it ships out. */
  parcels: z.array(z.string()).min(1),
  bulkGoods: z.array(z.string()).min(1),
});
export type Port = z.infer<typeof Port>;

export const ShipModel = z.object({
  id: z.string(),
  name: z.string(),
  role: z.string(),
  blurb: z.string(),
  price: z.int().positive(),
  rangeMkm: z.number().positive(),
  speedMkmPerDay: z.number().positive(),
  holdTonnes: z.int().positive(),
  /** Takeoff and landing together. */
  overheadHours: z.number().positive(),
  handlingHoursPerTonne: z.number().positive(),
  fuelPerMkm: z.number().positive(),
  launchCost: z.number().positive(),
});
export type ShipModel = z.infer<typeof ShipModel>;

export const ShipUpgrade = z.object({
  name: z.string(),
  levels: z.int().positive(),
  /** Each level multiplies the figure by this. */
  gain: z.number().gt(1),
  /** The first level's price, as a share of the model's. */
  priceShare: z.number().positive(),
  priceGrowth: z.number().min(1),
});
export type ShipUpgrade = z.infer<typeof ShipUpgrade>;

/** One line of a board, which is filled with the given chance. */
export const LoadSlot = z.object({ chance: z.number().gt(0).max(1), tonnes: Span });
export type LoadSlot = z.infer<typeof LoadSlot>;

export const Lane = z.object({
  from: z.string(),
  to: z.string(),
  /** Fresh loads every day. Otherwise they are posted once a month. */
  daily: z.boolean(),
  /** Scales the tariff, before the allowance for distance. */
  rate: z.number().positive(),
  standard: z.array(LoadSlot),
  priority: z.array(LoadSlot),
  bulk: z.array(LoadSlot),
});
export type Lane = z.infer<typeof Lane>;

const Tariff = z.object({ fee: z.number().nonnegative(), perTonne: z.number().positive() });

export const Special = z.object({
  from: z.string(),
  to: z.string(),
  cargo: z.string(),
  tonnes: z.int().positive(),
  /** Dollars' worth of fittings. Null pays a sealed crate from the origin instead. */
  fittingsWorth: z.int().positive().nullable(),
});
export type Special = z.infer<typeof Special>;

export const FleetContent = z.object({
  orbits: Orbits,
  /** In the order they are discovered. */
  ports: z.array(Port).min(2),
  models: z.array(ShipModel).min(1),
  upgrades: z.object({ tank: ShipUpgrade, engine: ShipUpgrade, hold: ShipUpgrade }),
  shipNames: z.array(z.string()).min(1),
  lanes: z.array(Lane),
  specials: z.array(Special).min(1),
  start: z.object({ modelId: z.string(), homeId: z.string(), knownIds: z.array(z.string()).min(2) }),
  rules: z.object({
    maxShips: z.int().positive(),
    /** How long after landing a ship must still be able to leave. */
    strandHours: z.int().nonnegative(),
    /** The share of everything paid for a ship that selling it gives back. */
    resaleShare: z.number().min(0).lt(1),
    /** Shippers will not split a bulk load smaller than this. */
    leastBulkTonnes: z.int().positive(),
    /** How many years, from 2033, the market's reach lines look over. */
    surveyYears: z.int().positive(),
  }),
  freight: z.object({
    /** Scales all cash pay: the one dial for the fleet's pace. */
    payRate: z.number().positive(),
    /** Added to a lane's rate for each million km. */
    ratePerMkm: z.number().nonnegative(),
    /** The luck of the board. */
    spread: Span,
    tariffs: z.object({ standard: Tariff, priority: Tariff, bulk: Tariff }),
    /** A priority load is due after its grace and the time that the distance takes at the drawn pace. */
    deadline: z.object({ dailyGraceHours: z.int(), monthlyGraceHours: z.int(), paceMkmPerDay: Span }),
    firstContact: z.object({ cargo: z.string(), tonnes: z.int().positive(), payPerMkm: z.number() }),
  }),
});
export type FleetContent = z.infer<typeof FleetContent>;
