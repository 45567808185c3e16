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

/** The first corner to go that was not then refitted, or failing that the first to go at all. */
function decisiveLetGo({ incidents }: Storm): LetGo | undefined {
  const letGos = incidents.filter((incident) => incident.kind === "let-go");
  const refitted = ({ corner, step }: LetGo): boolean =>
    incidents.some((later) => later.kind === "refit" && later.corner === corner && later.step >= step);
  return letGos.find((letGo) => !refitted(letGo)) ?? letGos[0];
}

/** `wouldHaveWon` says whether the same sail, had nothing broken, would have sheltered enough. */
export function causeOf(storm: Storm, outcome: Outcome, wouldHaveWon: () => boolean): Cause {
  if (storm.cut) return "cut";
  if (outcome.onSteel) return "steel";
  if (outcome.won) return outcome.held === storm.corners.length ? "held" : "limped";
  const letGo = decisiveLetGo(storm);
  const stillUp = outcome.held >= storm.site.rigging.rules.winCorners;
  if (!letGo || (stillUp && !wouldHaveWon())) return "exposed";
  if (letGo.step >= storm.scenario.weather.endStep) return "overtime";
  if (letGo.strain === "funnel" || letGo.strain === "flogging" || letGo.strain === "ponding")
    return letGo.strain;
  return letGo.part === "anchor" ? "anchor" : "overload";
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

/** The night's story in a few sentences. A bed beyond saving is never laid at the player's door. */
export function verdictOf(storm: Storm, outcome: Outcome, cause: Cause): string {
  const { rigging, sheet } = storm.site;
  const letGo = decisiveLetGo(storm);
  const gaps: Gaps = {
    health: outcome.health,
    cover: Math.round(outcome.cover * 100),
    needed: Math.round(rigging.rules.steelCover * 100),
    threat: sheet.forecast.threat,
    letGo: letGo ? letGoWords(storm, letGo) : "",
    gap: gapWords(storm),
  };
  const unsaved = sheet.beyondSaving && outcome.health < rigging.rules.winHealth;
  const choices = rigging.words.verdicts[cause];
  const story =
    cause === "exposed" && unsaved
      ? line(rigging, "steel-uncovered", gaps)
      : fill(at(choices, (outcome.health + sheet.night) % choices.length), gaps);
  const sentences = [
    story,
    ...(cause === "held" && outcome.cover < 0.75 ? [gapWords(storm)] : []),
    ...(outcome.overtime ? [line(rigging, "overtime-earned")] : []),
    ...(unsaved ? [line(rigging, "beyond-saving")] : []),
  ];
  return capitalised(sentences.join(" "));
}
