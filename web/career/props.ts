import type { CareerView } from "../../shared/game/career/schema.ts";
import type { Action, GameEvent } from "../../shared/game/schema.ts";
import type { Send } from "../api/send.ts";

export interface CareerProps {
  view: CareerView;
  send: Send<Action, GameEvent>;
}
