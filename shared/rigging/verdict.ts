import { at, maxBy, sumBy } from "../core/lists.ts";
import { capitalised, fill } from "../core/words.ts";
import { centreOf } from "./preview/sail.ts";
import { downwind } from "./preview/windage.ts";
import type { Cause } from "./schema/night.ts";
import type { Point } from "./schema/yard.ts";
import type { Outcome } from "./storm/run.ts";
import type { LetGo, Storm } from "./storm/state.ts";
import { anchorWords, compassWord, type Gaps, line, loadAgainst } from "./words.ts";

const COMPASS_DEG = [0, 45, 90, 135, 180, 225, 270, 315];
/** Damage centred less than this far from the middle of the bed came from no one side. */
const LOPSIDED_M = 0.08;

/** Why a night ended as it did. */
export interface Blame {
  cause: Cause;
  /** The corner that the story turns on, if any went down. */
  fall: LetGo | undefined;
  /** How the night stood when it was decided: at knock-off, if it was lost by then. */
  outcome: Outcome;
}

/** The sentence for a corner letting go: which, under what load, against what rating, and why. */
export function letGoWords(storm: Storm, letGo: LetGo): string {
  const { rigging } = storm.site;
  return line(rigging, `let-go-${letGo.part}`, {
    anchor: anchorWords(at(storm.corners, letGo.corner).anchor),
    fitting: letGo.fitting.toLowerCase(),
    strain: rigging.words.strains[letGo.strain],
    ...loadAgainst(letGo.loadKn, letGo.ratingKn),
  });
}

/** Where the harm got in: the side of the bed that the damage is centred on. */
function gapWords({ garden, site }: Storm): string {
  const { plants } = garden;
  const middle = centreOf(plants);
  const damage = sumBy(plants, ({ health }) => 100 - health) || 1;
  const offset = (axis: keyof Point): number =>
    sumBy(plants, (plant) => (100 - plant.health) * (plant[axis] - middle[axis])) / damage;
  const toward = (degrees: number): number =>
    -(downwind(degrees).x * offset("x") + downwind(degrees).y * offset("y"));
  const sideDeg = maxBy(COMPASS_DEG, toward) ?? 0;
  const threat = site.sheet.forecast.threat;
  return line(site.rigging, toward(sideDeg) < LOPSIDED_M ? "gap-all" : "gap-side", {
    threat,
    side: compassWord(sideDeg),
  });
}

function storyOf(storm: Storm, { cause, fall, outcome }: Blame): string {
  const { rigging, sheet } = storm.site;
  const gaps: Gaps = {
    health: outcome.health,
    cover: Math.round(outcome.cover * 100),
    needed: Math.round(rigging.rules.steelCover * 100),
    threat: sheet.forecast.threat,
    letGo: fall ? letGoWords(storm, fall) : "",
    gap: gapWords(storm),
  };
  const missedSteel = sheet.beyondSaving && outcome.cover < rigging.rules.steelCover;
  if (cause === "exposed" && missedSteel) return line(rigging, "steel-uncovered", gaps);
  // No stronger fitting would have helped one that went to spare its anchor.
  const choices = rigging.words.verdicts[cause === "overload" && fall?.anchorBound ? "anchor" : cause];
  const isEventful = storm.incidents.length > 0 && (cause === "held" || cause === "steel");
  return fill(at(choices, isEventful ? 0 : (outcome.health + sheet.night) % choices.length), gaps);
}

/** A corner that went down and was put back, which a sail that ends whole does not show. */
function rescueWords(storm: Storm): string[] {
  return storm.incidents.flatMap((incident) => {
    if (incident.kind === "let-go") return letGoWords(storm, incident);
    if (incident.kind !== "refit") return [];
    const anchor = anchorWords(at(storm.corners, incident.corner).anchor);
    return line(storm.site.rigging, `refit-${incident.by}`, { anchor });
  });
}

/** The night's story in a few sentences. A bed beyond saving is never laid at the player's door. */
export function verdictOf(storm: Storm, ending: Outcome, blame: Blame): string {
  const { rigging, sheet } = storm.site;
  const { cause, fall } = blame;
  const wasRescued =
    (cause === "held" || cause === "steel") && storm.incidents.some(({ kind }) => kind === "let-go");
  const unsaved = sheet.beyondSaving && ending.health < rigging.rules.winHealth;
  const sentences = [
    ...(wasRescued ? rescueWords(storm) : []),
    storyOf(storm, blame),
    ...(cause === "held" && ending.cover < 0.75 ? [gapWords(storm)] : []),
    ...(cause === "exposed" && fall ? [letGoWords(storm, fall)] : []),
    ...(storm.cut && cause !== "cut" ? [line(rigging, "cut")] : []),
    ...(ending.overtime ? [line(rigging, "overtime-earned")] : []),
    ...(unsaved ? [line(rigging, "beyond-saving")] : []),
  ];
  return capitalised(sentences.join(" "));
}
