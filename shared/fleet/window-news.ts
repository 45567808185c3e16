import { sortBy } from "../core/lists.ts";
import { monthlyPosting } from "./clock.ts";
import { portToDiscover } from "./ports.ts";
import type { HasFleet } from "./preview/orbits.ts";
import { isInRange, windowTurnsAtHour } from "./preview/range.ts";
import type { Fleet } from "./schema/state.ts";
import type { WindowNews } from "./schema/view.ts";
import { specOf } from "./ship.ts";

/** The windows from home that open or shut for any of the fleet before next month's week is out, soonest first. */
export function windowNews(content: HasFleet, fleet: Fleet, hour: number): WindowNews[] {
  const { homeId } = content.fleet.start;
  const untilHour = monthlyPosting(hour).untilHour + 7 * 24;
  const portIds = [...fleet.knownIds, portToDiscover(content, fleet)?.id ?? homeId].filter(
    (id) => id !== homeId,
  );
  const news = portIds.flatMap((portId) =>
    fleet.ships.flatMap((ship) => {
      const hop = { rangeMkm: specOf(content, ship).rangeMkm, from: homeId, to: portId };
      const turnsAt = windowTurnsAtHour(content, hop, hour, untilHour);
      if (turnsAt === null) return [];
      return { portId, shipName: ship.name, opens: !isInRange(content, hop, hour), hour: turnsAt };
    }),
  );
  // One line is enough for each port and each way.
  return sortBy(news, (item) => item.hour).filter(
    (item, index, all) =>
      all.findIndex(({ portId, opens }) => portId === item.portId && opens === item.opens) === index,
  );
}
