import type { Note } from "../../base/ui/sound.ts";

type Wave = NonNullable<Note["wave"]>;

/**
 * A pattern has a character for each sixteenth of a bar, and repeats. A dot is a rest, and a dash holds the note before.
 * A digit is a step up the bar's chord: 0 the root, 1 the third, 2 the fifth, 3 the seventh, and 4 the octave.
 */
type Part = [wave: Wave, pattern: string];

interface Loop {
  bpm: number;
  /** How late each off-beat quaver falls, in sixteenths. */
  swing?: number;
  /** One for each bar: the root's MIDI number, with "m" for a minor chord or "j" for a major seventh. */
  chords: string;
  /** k is the kick, s the snare, h a closed hi-hat, o an open one and r the rim. */
  drums: string;
  bass: Part;
  /** Each digit sounds that many of the chord's notes at once. */
  strum: Part;
  lead: Part;
}

const LOOPS: Record<string, Loop> = {
  Surf: {
    bpm: 156,
    chords: "45m 43 41j 40",
    drums: "k.h.s.s.k.h.s.h.",
    bass: ["triangle", "0-..0-2-0-..2-4-"],
    strum: ["triangle", "....3.3.....3..."],
    lead: ["sawtooth", "4444222211110---"],
  },
  "Pub rock": {
    bpm: 128,
    chords: "45 43 50 45",
    drums: "k.h.s.h.k.k.s.o.",
    bass: ["square", "0-0-0-0-0-0-0-2-"],
    strum: ["sawtooth", "3---..3---..3-3-"],
    lead: ["square", "................2-3-4---3-2-3---"],
  },
  Country: {
    bpm: 108,
    chords: "43 48 43 50",
    drums: "k.r.k.rrk.r.k.rr",
    bass: ["triangle", "0-..2-..0-..2-.."],
    strum: ["triangle", "..3...3...3...3."],
    lead: ["square", "0-1-2-4-2---1-2-4---2-1-0-------"],
  },
  Jazz: {
    bpm: 132,
    swing: 0.66,
    chords: "50m 43 48j 45m",
    drums: "o...h.h.o...h.r.",
    bass: ["triangle", "0---1---2---3---"],
    strum: ["sine", "4-----4---......"],
    lead: ["triangle", "..2-3-5-4-3---....5-4-2-1-3-----"],
  },
  Soul: {
    bpm: 92,
    swing: 0.25,
    chords: "48j 45m 41j 43",
    drums: "k.h.s.hk.kh.s.h.",
    bass: ["triangle", "0--0..2-.4-2.1-."],
    strum: ["triangle", "4---3.......3..."],
    lead: ["sine", "4-----5-4-2-----....1-2-4-------"],
  },
  Disco: {
    bpm: 120,
    chords: "45m 50m 43 48j",
    drums: "k.o.s.o.k.o.s.oh",
    bass: ["square", "0.4.0.4.0.4.0.44"],
    strum: ["sawtooth", "..4..4....4.4..."],
    lead: ["triangle", "6-----5-4-------....2-3-4-5-6---"],
  },
  Dub: {
    bpm: 72,
    swing: 0.2,
    chords: "43m 43m 48m 43m",
    drums: "h.h.k.hhh.h.k.hr",
    bass: ["triangle", "0-0.2-1-0--.....0-0.3-2-4-2-...."],
    strum: ["square", "..3..1.1..3....."],
    lead: ["sine", "........................4-3-2---"],
  },
  Punk: {
    bpm: 184,
    chords: "40 45 47 45",
    drums: "k.s.kks.k.s.kks.",
    bass: ["sawtooth", "0-0-0-0-0-0-0-0-"],
    strum: ["sawtooth", "3-3-3-3-3-3-3-3-"],
    lead: ["square", "4-4-....2-2-...."],
  },
  Folk: {
    bpm: 88,
    chords: "50 43 47m 45",
    drums: "k.......r.......",
    bass: ["sine", "0-------2-------"],
    strum: ["triangle", "3---..2-..2-3---"],
    lead: ["triangle", "0-2-4-2-5-2-4-2-"],
  },
  Synth: {
    bpm: 114,
    chords: "45m 41j 48j 43",
    drums: "k.h.s.h.k.h.s.hh",
    bass: ["sawtooth", "0.000.000.000.00"],
    strum: ["sine", "3---------------"],
    lead: ["square", "0124542101245642"],
  },
  Lounge: {
    bpm: 104,
    chords: "41j 43 43m 42",
    drums: "k.hrh.r.k.r.hrh.",
    bass: ["sine", "0-----2-2-----0-"],
    strum: ["triangle", "4--4--4---4--4--"],
    lead: ["sine", "5-----3-3-2-----5---3-3-2-------"],
  },
  Metal: {
    bpm: 150,
    chords: "40m 40m 41m 38m",
    drums: "kkkkskkkkkkkskko",
    bass: ["sawtooth", "0.000.000.001-2-"],
    strum: ["sawtooth", "3-----3-----3---"],
    lead: ["sawtooth", "................4-5-6-5-4-3-2---"],
  },
};

const DRUMS: Record<string, Note> = {
  k: { hz: 150, toHz: 45, seconds: 0.18, volume: 0.4, wave: "sine" },
  s: { hz: 1900, seconds: 0.18, volume: 0.4, wave: "noise" },
  h: { hz: 8000, seconds: 0.05, volume: 0.12, wave: "noise" },
  o: { hz: 7000, seconds: 0.25, volume: 0.12, wave: "noise" },
  r: { hz: 1700, toHz: 900, seconds: 0.04, volume: 0.15 },
};

const STEPS_A_BAR = 16;
/** A note dies away, so it must ring this much longer than it is written in order to be heard to its end. */
const RING = 2.4;

/** The pitch of a step up a chord, so many octaves above its root. */
function hzOf(chord: string, step: number, octaves: number): number {
  const semitones = [0, chord.endsWith("m") ? 3 : 4, 7, chord.endsWith("j") ? 11 : 10][step % 4] ?? 0;
  const midi = Number.parseInt(chord, 10) + semitones + 12 * (Math.floor(step / 4) + octaves);
  return 440 * 2 ** ((midi - 69) / 12);
}

/** Four bars in a genre's manner. Null for a genre that has none. */
export function loopOf(genre: string): { seconds: number; notes: Note[] } | null {
  const loop = LOOPS[genre];
  if (!loop) return null;
  const chords = loop.chords.split(" ");
  const steps = chords.length * STEPS_A_BAR;
  const stepS = 15 / loop.bpm;
  const timeOf = (step: number): number => (step + (step % 4 === 2 ? (loop.swing ?? 0) : 0)) * stepS;
  const hits = (pattern: string) => pattern.repeat(steps / pattern.length).matchAll(/([^.-])-*/g);
  const voice = ([wave, pattern]: Part, octaves: number, loudness: number, isChord = false): Note[] =>
    [...hits(pattern)].flatMap(({ 0: held, 1: digit, index }) =>
      (isChord ? [0, 2, 1, 3].slice(0, Number(digit)) : [Number(digit)]).map((step) => ({
        hz: hzOf(chords[Math.floor(index / STEPS_A_BAR)] ?? "", step, octaves),
        after: timeOf(index),
        seconds: held.length * stepS * RING,
        // These two waves are far louder to the ear.
        volume: wave === "square" || wave === "sawtooth" ? loudness / 2.5 : loudness,
        wave,
      })),
    );
  const beat = [...hits(loop.drums)].flatMap(({ 0: name, index }) =>
    DRUMS[name] ? [{ ...DRUMS[name], after: timeOf(index) }] : [],
  );
  return {
    seconds: steps * stepS,
    notes: [
      ...beat,
      ...voice(loop.bass, 0, 0.24),
      ...voice(loop.strum, 1, 0.07, true),
      ...voice(loop.lead, 2, 0.11),
    ],
  };
}
