import { z } from "zod";
import { FleetAction } from "../fleet/schema/state.ts";
import { CareerAction, CareerEvent, CareerState, CareerView } from "./career/schema.ts";
import { WeekAction, WeekState, WeekView } from "./week/schema.ts";

export const GameState = z.discriminatedUnion("kind", [WeekState, CareerState]);
export type GameState = z.infer<typeof GameState>;

export const Action = z
  .discriminatedUnion("type", [...WeekAction.options, ...CareerAction.options, ...FleetAction.options])
  .meta({ id: "Action" });
export type Action = z.infer<typeof Action>;

/** A career can raise every event that there is. */
export const GameEvent = CareerEvent.meta({ id: "GameEvent" });
export type GameEvent = z.infer<typeof GameEvent>;

export const View = z.discriminatedUnion("kind", [WeekView, CareerView]).meta({ id: "View" });
export type View = z.infer<typeof View>;

export const Run = z
  .object({
    runId: z.string(),
    /** Rises by one with each action, and never resets. */
    revision: z.int(),
    finished: z.boolean(),
    /** Present once the week's date has closed. A daily that is finished from then on is unranked. */
    closed: z.literal(true).optional(),
    /** Present if its ruleset is not the one that would have been dealt unasked. Such a daily is unranked. */
    aside: z.literal(true).optional(),
    /** Null until the week is finished, and always in a career. */
    score: z.int().nullable(),
    view: View,
    /** Ready-to-send legal actions. Always taking the first ends the week. */
    moves: z.array(Action),
    /** Only in the reply to an action. */
    events: z.array(GameEvent).optional(),
  })
  .meta({ id: "Run" });
export type Run = z.infer<typeof Run>;
