import type { CareerView } from "../../shared/schema/career.ts";
import type { Action, GameEvent } from "../../shared/schema/run.ts";
import type { Send } from "../api/send.ts";

export interface CareerProps {
  view: CareerView;
  send: Send<Action, GameEvent>;
}
