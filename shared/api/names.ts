// How a typed name looks to the others in a crew, whatever characters it is made of.

/** Fillers and joiners, and the blanks that Unicode files as symbols or letters: braille's, music's and Egypt's. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Format}\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/gu;

export function isVisible(name: string): boolean {
  return /[^\p{Mark}\s]/u.test(name.replace(UNSEEN, ""));
}

/** Going down, up and down again folds the letters whose cases do not pair off, such as ẞ, ß and SS. */
export function lookOf(name: string): string {
  const seen = name.normalize("NFKD").replace(UNSEEN, "");
  return seen.toLowerCase().toUpperCase().toLowerCase().normalize("NFKD").replace(/\s+/g, " ").trim();
}

export function isSameName(one: string, other: string): boolean {
  return lookOf(one) === lookOf(other);
}
