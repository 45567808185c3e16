/** 24.67 as "12:40 am". */
export function clockTime(hour: number): string {
  const minutes = Math.round(hour * 60) % (24 * 60);
  const past = minutes % 60 ? `:${String(minutes % 60).padStart(2, "0")}` : "";
  return `${Math.floor(minutes / 60) % 12 || 12}${past} ${minutes < 12 * 60 ? "am" : "pm"}`;
}
