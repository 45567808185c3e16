import { counted, dollars } from "../../shared/core/words.ts";
import type { CareerCard } from "../../shared/game/career/schema.ts";

/** The career card as a message to a friend. */
export function cardText(card: CareerCard, licence: string, link: string): string {
  return [
    `Second Wind, ${card.week} weeks on the coast: ${card.title}`,
    `⛈️ ${counted(card.nightsWon, "night")} won, ${counted(card.cleanWeeks, "clean week")}, ${licence} licence`,
    `💿 ${counted(card.records, "record")}, ${counted(card.gems, "gem")}, digging score ${dollars(card.worth)}`,
    `🚀 ${counted(card.ships, "ship")}, ${counted(card.portsKnown, "port")}`,
    `💰 Best week ${dollars(card.bestWeek)}`,
    link,
  ].join("\n");
}
