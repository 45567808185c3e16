import { sha256Bytes } from "../shared/core/hash.ts";

// Ids and secrets are written in Douglas Crockford's base 32, which survives being read aloud or retyped.

export const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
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

function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

function randomText(length: number): string {
  return textOf(crypto.getRandomValues(new Uint8Array(length)));
}

/** As hard to guess as `source` is. The id, which is shown, gives nothing of the secret away. */
export function keyFrom(source: string): Key {
  const part = (name: string, length: number): string => textOf(sha256Bytes(name + source).slice(0, length));
  return { id: part("id", ID_LENGTH), secret: part("secret", SECRET_LENGTH) };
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

/** Stands in an invite's link for its secret, which it gives nothing of. It is good only for a preview. */
export function inviteTag(inviteSecret: string): string {
  return keyFrom(`invite ${inviteSecret}`).id;
}

/** The part of an invite's link that the server sees: the crew's id, and then the tag. */
export function parseInviteTag(text: string): { crewId: string; tag: string } | null {
  const [crewId, tag] = [text.slice(0, ID_LENGTH), text.slice(ID_LENGTH)];
  return ID_PATTERN.test(crewId) && ID_PATTERN.test(tag) ? { crewId, tag } : null;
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

/** A code or an invite as a person hands it over: alone or in its link, and with a sentence's punctuation. */
export function parsePastedKey(text: string): Key | null {
  const afterLink = text.slice(text.lastIndexOf("#") + 1).normalize("NFKC");
  return parseKey(afterLink.replace(/%[\da-f]{2}|[^\p{Letter}\p{Number}]/giu, ""));
}
