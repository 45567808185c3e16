import { z } from "zod";
import { Fleet, FleetEvent, FleetMoneyKind, Landing } from "../../fleet/schema/state.ts";
import { FleetView } from "../../fleet/schema/view.ts";
import { AuctionLot, Find } from "../../sale/schema/record.ts";
import { Rumour, TownView } from "../../sale/schema/town.ts";
import { Levels, WorkshopView } from "../../workshop/schema.ts";
import { CatchCard, WeekEvent, WeekState, WeekSummary, WeekView } from "../week/schema.ts";
import { NightAhead, Progress, SeasonRules, SeasonView } from "./seasons-schema.ts";

const Line = z.enum([
  "noKeeper",
  "counterShut",
  "lotsFull",
  "fuelNote",
  "weekNote",
  "levelNote",
  "keeperNote",
  "auctionNote",
]);

export const CareerRules = z.object({
  /** Paid into savings as the first week starts, so that the first ship can fly. */
  fuelMoney: z.int(),
  /** The hour of each day at which the fleet's clock stands. */
  workHour: z.int(),
  retainersOffered: z.int(),
  nightsForNextGrade: z.int(),
  /** Without seasons, a Classic named storm ends every so many weeks. */
  namedStormEveryWeeks: z.int(),
  namedStormNoticeWeeks: z.int(),
  /** The week that ends in the career card. */
  cardWeek: z.int(),
  /** The card's title, by the least nights won. */
  ranks: z.array(z.object({ nightsWon: z.int(), title: z.string() })).min(1),
  lines: z.record(Line, z.string()),
  seasons: SeasonRules.optional(),
  /** How bots run a career. */
  bot: z.object({
    /** The share of all income that it sets aside for ships. */
    fleetShare: z.number(),
    fuelMoneyPerShip: z.int(),
    /** After a week with fewer nights won, it works one grade lower. */
    stepDownBelowNights: z.int(),
    /** Kit, in the order that it packs the van. */
    vanOrder: z.array(z.string()),
  }),
});
export type CareerRules = z.infer<typeof CareerRules>;

export const LedgerKind = z.enum([
  "opening",
  "week",
  "workshop",
  "keeper",
  "auction",
  ...FleetMoneyKind.options,
  "goal",
  "apprentice",
  "retired",
]);
export type LedgerKind = z.infer<typeof LedgerKind>;

/** One movement of savings. Savings move in no other way. */
export const LedgerEntry = z.object({
  week: z.int(),
  date: z.string(),
  kind: LedgerKind,
  amount: z.int(),
  /** Savings afterwards. */
  balance: z.int(),
  note: z.string(),
  /** Which of the player's careers it belongs to. The first's entries name none. */
  career: z.int().optional(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

export const Totals = z.object({
  nightsWon: z.int(),
  cleanWeeks: z.int(),
  /** The largest closing wallet. */
  bestWeek: z.int(),
  /** The worth of every week's bag, want lists included. It is the career's score for digging, never cash. */
  worth: z.int(),
  records: z.int(),
  gems: z.int(),
  /** The ledger summed by kind. */
  money: z.partialRecord(LedgerKind, z.int()),
});
export type Totals = z.infer<typeof Totals>;

/** The career as it stood at the end of the card's week. */
export const CareerCard = Totals.extend({
  week: z.int(),
  title: z.string(),
  topGrade: z.int(),
  savings: z.int(),
  workshopLevels: z.int(),
  ships: z.int(),
  portsKnown: z.int(),
  /** In paragraphs. */
  epilogue: z.array(z.string()).optional(),
});
export type CareerCard = z.infer<typeof CareerCard>;

/** A career as it stood when the player started again. `trade` is what it began as, if it was not their first. */
export const RetiredCareer = CareerCard.extend({ career: z.int(), trade: z.string().nullable() });
export type RetiredCareer = z.infer<typeof RetiredCareer>;

const LastWeek = z.object({
  week: z.int(),
  grade: z.int(),
  summary: WeekSummary,
  wonNights: z.array(z.boolean()),
  gradeOpened: z.boolean(),
  retainerId: z.string(),
});

const AuctionResult = z.object({ find: Find, lot: AuctionLot });

export const CareerState = z.object({
  kind: z.literal("career"),
  seed: z.string(),
  /** From 1: the week being worked, or at the depot the one about to be. */
  weekNumber: z.int(),
  savings: z.int(),
  levels: Levels,
  van: z.array(z.string()),
  topGrade: z.int(),
  townId: z.string(),
  /** Null at the depot, between weeks. */
  week: WeekState.nullable(),
  lastWeek: LastWeek.nullable(),
  rumours: z.array(Rumour),
  fleet: Fleet,
  /** Freight paid in fittings, which is added to the next float. */
  voucher: z.int(),
  /** Records that go under the hammer tonight. */
  lots: z.array(Find),
  lotsThisWeek: z.int(),
  /** What came overnight: auction results, ships that landed, and records out of sealed crates. */
  overnight: z.object({
    auction: z.array(AuctionResult),
    landings: z.array(Landing),
    unsealed: z.array(Find),
    /** What ships under standing orders spent as they left, if anything. */
    spent: z.int().optional(),
  }),
  totals: Totals,
  card: CareerCard.nullable(),
  /** Absent until the career has joined a season. */
  progress: Progress.optional(),
});
export type CareerState = z.infer<typeof CareerState>;

const Id = z.string().min(1).max(80);

export const CareerAction = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("start-week"),
    retainerId: Id,
    grade: z.int(),
    van: z.array(Id).max(16),
    /** Gives Monday's job to the apprentice. */
    apprentice: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("buy-level"), itemId: Id }),
  /** Spends Saturday or Sunday on the road. */
  z.strictObject({ type: z.literal("travel"), townId: Id }),
  z.strictObject({ type: z.literal("sell-record"), findId: Id }),
  z.strictObject({ type: z.literal("consign-record"), findId: Id }),
  /** With the stereo full, `replaces` is the id of the track that comes out. */
  z.strictObject({ type: z.literal("load-record"), findId: Id, replaces: Id.optional() }),
  z.strictObject({ type: z.literal("load-tape"), track: Id, replaces: Id.optional() }),
  z.strictObject({ type: z.literal("eject"), track: Id }),
  z.strictObject({ type: z.literal("choose-prize"), prizeId: Id }),
  /** Retires the career, even in the middle of a week. It is never among the listed moves. */
  z.strictObject({ type: z.literal("start-again"), tradeId: Id, heirloomId: Id.optional() }),
]);
export type CareerAction = z.infer<typeof CareerAction>;

export const CareerEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("week-started"), week: z.int() }),
  z.object({ type: z.literal("level-bought"), itemId: z.string(), level: z.int() }),
  z.object({ type: z.literal("travelled"), townId: z.string() }),
  z.object({ type: z.literal("record-sold"), findId: z.string(), proceeds: z.int() }),
  z.object({ type: z.literal("record-consigned"), findId: z.string() }),
  z.object({ type: z.literal("grade-opened"), grade: z.int() }),
  z.object({ type: z.literal("goal-met"), goalId: z.string() }),
  z.object({ type: z.literal("story-told"), regularId: z.string(), chapter: z.int() }),
  z.object({ type: z.literal("named-storm"), stormId: z.string(), beaten: z.boolean(), tries: z.int() }),
  z.object({ type: z.literal("prize-taken"), prizeId: z.string() }),
  z.object({ type: z.literal("season-began"), season: z.int() }),
  z.object({ type: z.literal("started-again"), retired: RetiredCareer.nullable() }),
  ...WeekEvent.options,
  ...FleetEvent.options,
]);
export type CareerEvent = z.infer<typeof CareerEvent>;

const Barred = z.object({ code: z.string(), message: z.string() }).nullable();

/** What a record would fetch, and why it cannot be sold each way, whatever the day or the town. */
export const RecordOffer = z.object({ keeperPays: z.int(), keeperBarred: Barred, auctionBarred: Barred });
export type RecordOffer = z.infer<typeof RecordOffer>;

export const DepotView = z.object({
  retainers: z.array(CatchCard.extend({ reward: z.string() })),
  float: z.int(),
  /** The part of the float that freight paid in fittings. */
  voucher: z.int(),
  /** The week's sites and storms. A Classic week has none. */
  ahead: z.array(NightAhead).optional(),
});
export type DepotView = z.infer<typeof DepotView>;

export const CareerView = z.object({
  kind: z.literal("career"),
  weekNumber: z.int(),
  /** Today on the career's calendar, YYYY-MM-DD. */
  date: z.string(),
  savings: z.int(),
  /** Exactly one of `depot` and `week` is set. */
  depot: DepotView.nullable(),
  week: WeekView.nullable(),
  lastWeek: LastWeek.nullable(),
  licence: z.object({
    topGrade: z.int(),
    /** Winning this many nights at the top grade held opens the next. */
    nightsForNext: z.int(),
    grades: z.array(z.object({ name: z.string(), blurb: z.string(), feeFactor: z.number() })),
  }),
  /** Set from its announcement until the end of its week. */
  namedStorm: CatchCard.extend({ week: z.int() }).nullable(),
  levels: Levels,
  van: z.array(z.string()),
  workshop: WorkshopView,
  coast: z.object({
    townId: z.string(),
    towns: z.array(TownView),
    rumours: z.array(Rumour),
    travelBarred: Barred,
  }),
  selling: z.object({ keeperBarred: Barred, auctionBarred: Barred, lotsLeft: z.int(), lots: z.array(Find) }),
  overnight: CareerState.shape.overnight,
  fleet: FleetView,
  totals: Totals,
  /** The week that ends in the card. */
  cardWeek: z.int(),
  card: CareerCard.nullable(),
  /** Absent only while a week that was dealt before there were seasons is being finished. */
  season: SeasonView.optional(),
});
export type CareerView = z.infer<typeof CareerView>;
