// Ids and secrets are written in Douglas Crockford's base 32, which survives being read aloud or retyped.

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
/** 70 bits. */
const ID_LENGTH = 14;
/** 130 bits. */
const SECRET_LENGTH = 26;

export const ID_PATTERN: RegExp = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);
const KEY_PATTERN = new RegExp(`^[${ALPHABET}]{${ID_LENGTH + SECRET_LENGTH}}$`);

/** A token, recovery code or crew invite: which object to ask, and the secret to show it. */
export interface Key {
  id: string;
  secret: string;
}

function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

export function newId(): string {
  return randomText(ID_LENGTH);
}

export function newSecret(): string {
  return randomText(SECRET_LENGTH);
}

/** 128 bits, as 32 hex digits. */
export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function makeKey({ id, secret }: Key): string {
  return id + secret;
}

/** Eight groups of five capitals, for a person to copy. */
export function makeGroupedKey(key: Key): string {
  return makeKey(key)
    .toUpperCase()
    .replace(/(.{5})(?!$)/g, "$1-");
}

/** Takes any letter case, spaces and dashes, and the letters that look like 0 and 1. */
export function parseKey(text: string): Key | null {
  const plain = text
    .toLowerCase()
    .replace(/[\s\p{Dash}\p{Format}]/gu, "")
    .replace(/o/g, "0")
    .replace(/[il]/g, "1");
  return KEY_PATTERN.test(plain) ? { id: plain.slice(0, ID_LENGTH), secret: plain.slice(ID_LENGTH) } : null;
}
