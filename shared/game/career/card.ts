import { at, byId, sum } from "../../core/lists.ts";
import { counted, dollars, listed } from "../../core/words.ts";
import { spoken } from "../../fleet/ports.ts";
import { fleetSummary } from "../../fleet/view.ts";
import type { Content } from "../content.ts";
import { hasSeasons, progressOf, type Seasonal, say } from "./progress.ts";
import type { CareerCard, CareerState } from "./schema.ts";

// The card that sums a career up, at its last season's end and when it is retired.

/** A sentence or two each on the storms, the coast, the records and the ships. */
function epilogueOf(content: Seasonal, career: CareerState, weeks: number): string[] {
  const { totals, fleet, townId } = career;
  const { beaten, storms, regulars, goalsMet, tallies } = progressOf(career);
  const nameOf = (id: string): string => byId(content.rigging.deck.storms, id).title;
  const unbeaten = storms.filter(({ tries }) => tries > 0).map(({ id }) => nameOf(id));
  const known = content.career.seasons.regulars.flatMap((regular) => {
    const standing = regulars[regular.id];
    return standing
      ? { ...standing, name: regular.name, isTold: standing.chapters === regular.chapters.length }
      : [];
  });
  const friends = known.filter(({ isTold }) => isTold).map(({ name }) => name);
  const creditor = known.find(({ memory }) => memory === "broke");
  const furthest = content.fleet.ports.findLast(
    ({ id }) => fleet.landedIds.includes(id) && id !== content.fleet.start.homeId,
  );
  const paragraphs = [
    [
      say(content, "epilogue-nights", {
        weeks: counted(weeks, "week"),
        nights: counted(totals.nightsWon, "night"),
        squalls: counted(tallies.squalls ?? 0, "squall"),
      }),
      beaten.length > 0 && say(content, "epilogue-beaten", { storms: listed(beaten.map(nameOf)) }),
      unbeaten.length > 0 && say(content, "epilogue-unbeaten", { storms: listed(unbeaten) }),
    ],
    [
      say(content, friends.length > 0 ? "epilogue-friends" : "epilogue-stranger", { names: listed(friends) }),
      creditor && say(content, "epilogue-creditor", { name: creditor.name, thing: creditor.thing }),
    ],
    [
      say(
        content,
        totals.gems > 0 ? "epilogue-gems" : totals.records > 0 ? "epilogue-records" : "epilogue-silence",
        {
          records: counted(totals.records, "record"),
          gems: counted(totals.gems, "gem"),
        },
      ),
      furthest &&
        say(content, "epilogue-fleet", {
          ships: counted(fleet.ships.length, "ship"),
          port: spoken(content, furthest.id),
          freight: dollars(fleet.totals.freight),
        }),
    ],
    [
      say(content, "epilogue-end", {
        goals: counted(goalsMet, "goal"),
        town: byId(content.sale.towns, townId).name,
      }),
    ],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(" "));
}

/** Of the weeks that have been banked. */
export function cardFor(content: Content, career: CareerState): CareerCard {
  const { totals, topGrade, savings, levels, fleet, weekNumber } = career;
  const { ranks } = content.career;
  const { title } = ranks.findLast(({ nightsWon }) => totals.nightsWon >= nightsWon) ?? at(ranks, 0);
  const { ships, portsKnown } = fleetSummary(fleet);
  const week = weekNumber - 1;
  return {
    ...totals,
    week,
    title,
    topGrade,
    savings,
    workshopLevels: sum(Object.values(levels)),
    ships,
    portsKnown,
    ...(hasSeasons(content) && { epilogue: epilogueOf(content, career, week) }),
  };
}
