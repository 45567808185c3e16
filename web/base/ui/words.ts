import { dollars } from "../../../shared/core/words.ts";

/** "+$12", "−$12" or "$0", to the nearest dollar. */
export function signed(amount: number): string {
  const whole = Math.round(amount);
  return (whole > 0 ? "+" : "") + dollars(whole);
}
