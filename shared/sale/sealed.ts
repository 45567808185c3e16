import { at, byId, range } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { tagOf } from "./plan.ts";
import { firstTurn, press, worthOf } from "./record.ts";
import type { WithSale } from "./schema/content.ts";
import type { FreshFind } from "./schema/record.ts";

/** A port's own pressings. Each crate needs a seed of its own, which is what keeps the finds' ids apart. */
export function openSealedCrate({ sale }: WithSale, seed: string, portId: string): FreshFind[] {
  const { records, lastYear, ports } = sale.sealed;
  const { town, shop, labels, genre, bandShares } = byId(ports, portId);
  return range(records).map((index) => {
    const random = stream(seed, "sealed", portId, index);
    const band = random.weighted(range(bandShares.length), (place) => at(bandShares, place));
    const { low, high } = at(sale.stock.bands, band);
    const guide = { low, high };
    const imprint = { genre, label: random.pick(labels), year: random.int(genre.fromYear, lastYear) };
    return {
      id: `${tagOf(seed, portId)}-${index + 1}`,
      record: press(sale, random, imprint, firstTurn(seed, portId) + index),
      guide,
      worth: worthOf({ guide, ask: 0 }),
      day: null,
      town,
      shop,
      paid: 0,
      ticket: null,
      gem: false,
    };
  });
}
