import type { Refusal } from "../core/result.ts";
import { dollars } from "../core/words.ts";
import type { Fleet, FleetEvent, FleetMoneyKind } from "./schema/state.ts";

export interface FleetChange {
  fleet: Fleet;
  events: FleetEvent[];
}

export function received(amount: number, kind: FleetMoneyKind, note: string): FleetEvent[] {
  return amount === 0 ? [] : [{ type: "fleet-money", amount, kind, note }];
}

export function spent(amount: number, kind: FleetMoneyKind, note: string): FleetEvent[] {
  return received(-amount, kind, note);
}

export function shortfall(savings: number, price: number, what: string): Refusal | null {
  if (price <= savings) return null;
  return {
    code: "cannot-afford",
    message: `Your savings are ${dollars(price - savings)} short for ${what}.`,
  };
}
