/**
 * The ways in which one storm is played differently from another. Content names them, a plan freezes them, and
 * the rules ask for them by name. A released trait never changes its meaning: a new behaviour takes a new name.
 */
export const STORM_TRAITS = [
  /** Two blows with a lull between them, at which the player has a move and may take the overtime. */
  "lull",
  /** The harm falls from the cloud and drifts with the wind. Without this it comes in from the sun's side. */
  "falls",
  /** What falls stays on the cloth, and adds to the pond. */
  "settles",
  /** Where the week's conditions open a gap in a backyard's fence, this wind funnels through it. */
  "finds-gaps",
  /** It is worked in the afternoon, and drawn so. */
  "daylight",
  /** Overtime is a ladder of dry squalls that cannot lose the job, and the night's move may re-tie a corner or be kept. */
  "ladder",
] as const;
export type StormTrait = (typeof STORM_TRAITS)[number];

/** What Classic gives each threat, and so what a storm has if its content names no traits. */
export const CLASSIC_TRAITS: Readonly<Record<"sun" | "hail" | "ice" | "rain" | "dust", StormTrait[]>> = {
  sun: ["daylight"],
  rain: ["lull", "falls"],
  dust: ["lull", "falls"],
  hail: ["lull", "falls", "finds-gaps"],
  ice: ["lull", "falls", "finds-gaps", "settles"],
};

export function hasTrait({ traits }: { traits: readonly StormTrait[] }, trait: StormTrait): boolean {
  return traits.includes(trait);
}
