import { at, maxBy, sortBy, sumBy } from "../../core/lists.ts";
import type { Fitting } from "../../core/loadout.ts";
import { capitalised } from "../../core/words.ts";
import { extrasPaid } from "../haul.ts";
import { takings } from "../pay.ts";
import { clockTime } from "../preview/clock.ts";
import { fittingsTaken } from "../preview/stock.ts";
import type { Gear } from "../schema/job.ts";
import type { Credit } from "../schema/night.ts";
import type { Rig } from "../schema/rig.ts";
import { outcomeOf } from "../storm/outcome.ts";
import { anchorIn, type Site, type Storm, siteOf } from "../storm/state.ts";
import { anchorWords, line } from "../words.ts";
import { type Calls, type NightContext, playStorm, trueScenario } from "./context.ts";

// What a career's gear was worth tonight: the same storm and the same calls, run again without each piece.

/** The night with one piece left at the depot. */
interface Without {
  name: string;
  /** Skills go without "the". */
  isSkill?: boolean;
  isDrone?: boolean;
  gear?: Partial<Gear>;
  rig?: Rig;
  calls?: Calls | null;
  /** What the rig would have cost on top. */
  dearer?: number;
}

/** The cheapest standard fitting that holds as much, or else the strongest. */
function standInFor(standard: readonly Fitting[], { holdsKn }: Fitting): Fitting {
  const enough = sortBy(standard, ({ price }) => price).find((plain) => plain.holdsKn >= holdsKn);
  return enough ?? maxBy(standard, (plain) => plain.holdsKn) ?? at(standard, 0);
}

function withoutFittings(
  { sheet: { gear } }: Site,
  context: NightContext,
  rig: Rig,
  calls: Calls | null,
): Without[] {
  const taken = fittingsTaken(rig, calls ? [calls.move, ...(calls.stays ?? [])] : []);
  const kit = context.loadout.fittings;
  const standard = gear.fittings.filter(({ id }) => !kit.some((piece) => piece.id === id));
  return kit
    .filter(({ id }) => taken.includes(id))
    .map((piece) => {
      const plain = standInFor(standard, piece);
      const fittings = gear.fittings.map((each) =>
        each.id === piece.id ? { ...plain, id: piece.id, left: null } : each,
      );
      const dearer = sumBy(taken, (id) => (id === piece.id ? plain.price - piece.price : 0));
      return { name: piece.name, gear: { fittings }, dearer };
    });
}

/** A portable post has no such night: without it there would have been another sail. */
function withoutProps({ props }: Gear, rig: Rig): Without[] {
  return props.flatMap((prop): Without[] => {
    const { name, effect } = prop;
    if (effect === "guy-wire") return rig.guyed ? [{ name, rig: { ...rig, guyed: undefined } }] : [];
    if (effect === "turnbuckles") {
      const corners = rig.corners.map(({ tension: _, ...corner }) => corner);
      return rig.corners.some(({ tension }) => tension) ? [{ name, rig: { ...rig, corners } }] : [];
    }
    return effect === "portable-post"
      ? []
      : [{ name, gear: { props: props.filter((other) => other !== prop) } }];
  });
}

function piecesUsed(site: Site, context: NightContext, rig: Rig, calls: Calls | null): Without[] {
  const { rigging, sheet } = site;
  const { gear } = sheet;
  const { regrowth, wearFactor } = context.loadout;
  const cloths = gear.cloths.filter(({ id }) => id === rig.cloth);
  const flown = gear.drones.filter(({ id }) => rig.drones?.includes(id) || calls?.drones?.includes(id));
  const skill = (name: string, change: Partial<Gear>): Without => ({
    name: line(rigging, name),
    isSkill: true,
    gear: change,
  });
  return [
    ...flown.map(({ id, name }) => ({
      name,
      isDrone: true,
      rig: { ...rig, drones: rig.drones?.filter((other) => other !== id) },
      calls: calls && { ...calls, drones: calls.drones?.filter((other) => other !== id) },
    })),
    ...cloths.map(({ name }) => ({ name, rig: { ...rig, cloth: undefined } })),
    ...withoutFittings(site, context, rig, calls),
    ...withoutProps(gear, rig),
    ...(regrowth > 0 ? [skill("skill-regrowth", { regrowth: 0 })] : []),
    ...(wearFactor < 1 ? [skill("skill-wear", { wearFactor: context.job.rules.wearFactor })] : []),
  ];
}

/** The first thing that goes otherwise. */
function wordsFor(gear: string, storm: Storm, other: Storm): string {
  const { rigging } = storm.site;
  const [real, lesser] = [outcomeOf(storm), outcomeOf(other)];
  const fall = other.incidents.find(
    (incident) =>
      incident.kind === "let-go" &&
      !storm.incidents.some(
        ({ kind, corner, step }) => kind === "let-go" && corner === incident.corner && step <= incident.step,
      ),
  );
  if (fall?.kind === "let-go" && lesser.held < real.held) {
    const time = clockTime(at(other.scenario.weather.steps, fall.step).hour);
    return line(rigging, `credit-${fall.part}`, { gear, anchor: anchorWords(anchorIn(other, fall)), time });
  }
  const { health } = lesser;
  if (real.won && !lesser.won) return line(rigging, "credit-lost", { gear, health });
  const kept = extrasPaid(other.site.sheet, lesser).map(({ id }) => id);
  const extra = extrasPaid(storm.site.sheet, real).find(({ id }) => !kept.includes(id));
  if (extra) return line(rigging, "credit-extra", { gear, extra: extra.name });
  return line(rigging, health < real.health ? "credit-health" : "credit-cost", { gear, health });
}

/** `storm` is the night as it went. Content with no deck has no words for this. */
export function creditsFor(
  site: Site,
  context: NightContext,
  rig: Rig,
  calls: Calls | null,
  storm: Storm,
): Credit[] {
  const { rigging, sheet } = site;
  if (!rigging.deck) return [];
  const credits = piecesUsed(site, context, rig, calls).flatMap((without): Credit[] => {
    const { name, isSkill, isDrone, dearer = 0 } = without;
    const lesser = siteOf(rigging, { ...sheet, gear: { ...sheet.gear, ...without.gear } });
    const other = playStorm(
      lesser,
      trueScenario(lesser, context),
      without.rig ?? rig,
      without.calls ?? calls,
    );
    const saved = takings(storm.site, outcomeOf(storm), 0) - takings(other.site, outcomeOf(other), dearer);
    const gear = isSkill ? name : `the ${name}`;
    if (saved > 0) return [{ name, saved, text: wordsFor(gear, storm, other) }];
    return isDrone ? [{ name, saved: 0, text: capitalised(line(rigging, "credit-idle", { gear })) }] : [];
  });
  return sortBy(credits, ({ saved }) => -saved);
}
