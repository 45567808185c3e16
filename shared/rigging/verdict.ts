import { at, maxBy, sumBy } from "../core/lists.ts";
import { capitalised, counted, dollars, fill, listed } from "../core/words.ts";
import { extrasPaid } from "./haul.ts";
import { centreOf } from "./preview/sail.ts";
import { downwind } from "./preview/windage.ts";
import type { Cause } from "./schema/night.ts";
import type { Point } from "./schema/yard.ts";
import type { Outcome } from "./storm/outcome.ts";
import { anchorIn, type Incident, type LetGo, type Storm } from "./storm/state.ts";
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

/** A willy-willy's path is a funnel to the rules, but has words of its own. */
function isWhirl({ site }: Storm, what: string): boolean {
  return what === "funnel" && site.sheet.yard.funnel?.whirl === true;
}

/** As it happens, or as the dawn looks back on it. */
export function turnWords(
  storm: Storm,
  turn: Extract<Incident, { kind: "turn" }>,
  tense: "turn" | "turned" = "turn",
): string {
  const { rigging, sheet } = storm.site;
  const { steps, endStep } = storm.scenario.weather;
  const anchor = turn.corner === null ? null : anchorIn(storm, turn);
  const extra = sheet.yard.extras?.at(-1);
  return capitalised(
    line(rigging, `${tense}-${turn.turn}`, {
      anchor: anchor ? anchorWords(anchor) : "",
      rating: anchor?.ratingKn.low.toFixed(1) ?? "",
      from: compassWord(at(steps, endStep).bearing.fromDeg),
      extra: extra?.name ?? "",
      pay: dollars(extra?.pay ?? 0),
    }),
  );
}

export function retieWords(
  { site }: Storm,
  { from, to, high }: Extract<Incident, { kind: "retie" }>,
): string {
  const name = from.id !== to.id ? "retie" : high ? "retie-up" : "retie-down";
  return line(site.rigging, name, { from: anchorWords(from), to: anchorWords(to) });
}

/** The sentence for a corner letting go: which, under what load, against what rating, and why. */
export function letGoWords(storm: Storm, letGo: LetGo): string {
  const { rigging } = storm.site;
  return line(rigging, `let-go-${letGo.part}`, {
    anchor: anchorWords(anchorIn(storm, letGo)),
    fitting: letGo.fitting.toLowerCase(),
    strain: isWhirl(storm, letGo.strain)
      ? line(rigging, "whirl-strain")
      : rigging.words.strains[letGo.strain],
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
  if (isWhirl(storm, cause)) return line(rigging, "whirl-verdict", gaps);
  // No stronger fitting would have helped one that went to spare its anchor.
  const choices = rigging.words.verdicts[cause === "overload" && fall?.anchorBound ? "anchor" : cause];
  const hasStayed = (storm.overtime?.squalls ?? 0) > 0;
  const isEventful = (hasStayed || storm.incidents.length > 0) && (cause === "held" || cause === "steel");
  return fill(at(choices, isEventful ? 0 : (outcome.health + sheet.night) % choices.length), gaps).trim();
}

/** A corner that went down and was put back, which a sail that ends whole does not show. */
function rescueWords(storm: Storm, incidents: readonly Incident[]): string[] {
  return incidents.flatMap((incident) => {
    if (incident.kind === "let-go") return letGoWords(storm, incident);
    if (incident.kind === "retie") return retieWords(storm, incident);
    if (incident.kind !== "refit") return [];
    return line(storm.site.rigging, `refit-${incident.by}`, {
      anchor: anchorWords(anchorIn(storm, incident)),
    });
  });
}

/** What became of the extras and the pot. */
function haulWords(storm: Storm, ending: Outcome): string[] {
  const { rigging, sheet } = storm.site;
  const { haul, won } = ending;
  if (!haul) return ending.overtime ? [line(rigging, "overtime-earned")] : [];
  const paid = extrasPaid(sheet, ending);
  const missed = won ? (sheet.yard.extras ?? []).filter((extra) => !paid.includes(extra)) : [];
  const names = (extras: typeof paid): Gaps => ({ extras: listed(extras.map(({ name }) => `the ${name}`)) });
  const fall = storm.incidents.findLast((incident) => incident.kind === "let-go");
  const squalls = counted(haul.squalls, "squall");
  const spill = haul.spilled && fall && { number: haul.squalls + 1, letGo: letGoWords(storm, fall) };
  return [
    ...(paid.length > 0 ? [line(rigging, "extras-paid", names(paid))] : []),
    ...(missed.length > 0 ? [line(rigging, "extras-missed", names(missed))] : []),
    ...(spill ? [line(rigging, "spilled", spill)] : []),
    ...(ending.overtime ? [line(rigging, "banked", { squalls })] : []),
  ].map(capitalised);
}

export function headlineOf(storm: Storm, { haul }: Outcome, { cause }: Blame): string {
  const { rigging } = storm.site;
  if (haul?.spilled) return rigging.words.headlines.overtime;
  if (haul && haul.squalls > 0) return line(rigging, `headline-squalls-${haul.squalls}`);
  const isFelled = storm.incidents.some((it) => it.kind === "turn" && it.turn === "branch");
  if (cause === "exposed" && isFelled && storm.held < storm.corners.length)
    return line(rigging, "branch-headline");
  return isWhirl(storm, cause) ? line(rigging, "whirl-headline") : rigging.words.headlines[cause];
}

/** The night's story in a few sentences. A bed beyond saving is never laid at the player's door. */
export function verdictOf(storm: Storm, ending: Outcome, blame: Blame): string {
  const { rigging, sheet } = storm.site;
  const { cause, fall } = blame;
  const inJob = storm.incidents.filter(
    ({ step }) => !storm.overtime || step < storm.scenario.weather.endStep,
  );
  const wasRescued = (cause === "held" || cause === "steel") && inJob.some(({ kind }) => kind === "let-go");
  const unsaved = sheet.beyondSaving && ending.health < rigging.rules.winHealth;
  const turn = inJob.find((incident) => incident.kind === "turn");
  const retie = inJob.find((incident) => incident.kind === "retie");
  const sentences = [
    ...(turn ? [turnWords(storm, turn, "turned")] : []),
    ...(wasRescued ? rescueWords(storm, inJob) : retie ? [retieWords(storm, retie)] : []),
    ending.haul?.spilled ? line(rigging, "job-done", { health: ending.health }) : storyOf(storm, blame),
    ...(cause === "held" && ending.cover < 0.75 ? [gapWords(storm)] : []),
    ...(cause === "exposed" && fall ? [letGoWords(storm, fall)] : []),
    ...(storm.cut && cause !== "cut" ? [line(rigging, "cut")] : []),
    ...haulWords(storm, ending),
    ...(unsaved ? [line(rigging, "beyond-saving")] : []),
  ];
  return capitalised(sentences.join(" "));
}
