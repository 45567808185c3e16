import { z } from "zod";

const Id = z.string().min(1).max(40);

export const Tension = z.enum(["slack", "firm", "tight"]);
export type Tension = z.infer<typeof Tension>;

export const RigCorner = z.strictObject({
  anchor: Id,
  /** Means nothing on an anchor of fixed height. */
  high: z.boolean(),
  fitting: Id,
  /** Overrides the rig's tension. Needs turnbuckles. */
  tension: Tension.optional(),
});
export type RigCorner = z.infer<typeof RigCorner>;

/**
 * Corners may be sent in any order. A rig that comes back has them anticlockwise round the outline, and every
 * list of four beside it follows that order. The optional fields need Kit or drones.
 */
export const Rig = z.strictObject({
  corners: z.array(RigCorner).length(4),
  tension: Tension,
  cloth: Id.optional(),
  /** The anchor, one of the four, that the guy wire braces. */
  guyed: Id.optional(),
  /** Launched at lock-in. They wait for the wind change, then fly for their lifespan. */
  drones: z.array(Id).max(8).optional(),
});
export type Rig = z.infer<typeof Rig>;

/**
 * Takes the corner on `anchor`, with its fitting, to another anchor or to the same one's other height. It is free.
 * At knock-off only the height can change.
 */
export const Retie = z.strictObject({ kind: z.literal("retie"), anchor: Id, to: Id, high: z.boolean() });
export type Retie = z.infer<typeof Retie>;

export const LullMove = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("ride") }),
  /** A new fitting at list price, on a corner that holds or one whose fitting has gone. */
  z.strictObject({ kind: z.literal("refit"), anchor: Id, fitting: Id }),
  /** Sets all four corners. */
  z.strictObject({ kind: z.literal("tension"), tension: Tension }),
  z.strictObject({ kind: z.literal("cut") }),
  Retie,
]);
export type LullMove = z.infer<typeof LullMove>;

export const LullAnswer = z.strictObject({
  move: LullMove,
  /** Stays for one squall. */
  overtime: z.boolean(),
  /** Asks to stop at knock-off, and after each squall, on a night whose overtime is a ladder. */
  ladder: z.boolean().optional(),
  /** Launched now, on top of the move. */
  drones: z.array(Id).max(8).optional(),
});
export type LullAnswer = z.infer<typeof LullAnswer>;

export const NightAction = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("pull"), rig: Rig }),
  z.strictObject({ type: z.literal("inspect"), anchor: Id }),
  z.strictObject({ type: z.literal("lock-in"), rig: Rig }),
  LullAnswer.extend({ type: z.literal("lull") }),
  /** At knock-off: takes the pot and goes home. */
  z.strictObject({ type: z.literal("bank") }),
  /** At knock-off: stays for the next squall, after a move if one has been kept. */
  z.strictObject({ type: z.literal("stay"), move: LullMove.optional() }),
]);
export type NightAction = z.infer<typeof NightAction>;
