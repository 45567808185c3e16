import type { PatchOperation } from "./json-patch.ts";

// Libraries write an operation for every leaf that differs, so a new night's patch is longer than the night itself.
// This one weighs a part's operations against sending the part whole.

type Parts = Record<string, unknown>;

/** Of `{"op":"replace","path":"","value":},`. */
const OPERATION_BYTES = 36;
/** A part that both sides share is not looked into, and is taken to be about this long. */
const SHARED_PART_BYTES = 200;
const NUMBER_BYTES = 4;

function isPart(value: unknown): value is Parts {
  return typeof value === "object" && value !== null;
}

/** As JSON has it, where a field that is undefined is absent. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isPart(one) || !isPart(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    return one.every((item, index) => isSameJson(item, other[index]));
  }
  for (const key in one) if (!isSameJson(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

function stepTo(key: string | number): string {
  return typeof key === "number" ? `/${key}` : `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** Each comparison adds its operations, and gives about how many bytes it found unchanged. */
class Differ {
  readonly patch: PatchOperation[] = [];
  private readonly keys: (string | number)[] = [];

  compare(before: unknown, after: unknown): number {
    if (before === after) {
      if (typeof after === "string") return after.length;
      return isPart(after) ? SHARED_PART_BYTES : NUMBER_BYTES;
    }
    const first = this.patch.length;
    if (isPart(before) && isPart(after) && Array.isArray(before) === Array.isArray(after)) {
      const keptBytes =
        Array.isArray(before) && Array.isArray(after)
          ? this.compareLists(before, after)
          : this.compareFields(before, after);
      if (this.bytesSpentFrom(first + 1) <= keptBytes) return keptBytes;
      this.patch.length = first;
    }
    this.patch.push({ op: "replace", path: this.path(), value: after });
    return 0;
  }

  private compareFields(before: Parts, after: Parts): number {
    let keptBytes = 0;
    for (const key in before) {
      if (before[key] === undefined) continue;
      const bytes = after[key] === undefined ? this.remove(key) : this.enter(key, before[key], after[key]);
      if (bytes > 0) keptBytes += bytes + key.length + 4;
    }
    for (const key in after) {
      if (before[key] === undefined && after[key] !== undefined) this.add(key, after[key]);
    }
    return keptBytes;
  }

  /** Items are paired from the front, but for those that end both lists, so one taken from the middle moves no other. */
  private compareLists(before: unknown[], after: unknown[]): number {
    let [oldEnd, newEnd, keptBytes] = [before.length, after.length, 0];
    while (oldEnd !== newEnd && oldEnd * newEnd > 0 && isSameJson(before[oldEnd - 1], after[newEnd - 1])) {
      keptBytes += this.compare(before[--oldEnd], after[--newEnd]);
    }
    for (let index = 0; index < newEnd; index++) {
      keptBytes +=
        index < oldEnd ? this.enter(index, before[index], after[index]) : this.add(index, after[index]);
    }
    for (let index = oldEnd - 1; index >= newEnd; index--) this.remove(index);
    return keptBytes;
  }

  private enter(key: string | number, before: unknown, after: unknown): number {
    this.keys.push(key);
    const keptBytes = this.compare(before, after);
    this.keys.pop();
    return keptBytes;
  }

  private add(key: string | number, value: unknown): 0 {
    this.patch.push({ op: "add", path: this.path() + stepTo(key), value });
    return 0;
  }

  private remove(key: string | number): 0 {
    this.patch.push({ op: "remove", path: this.path() + stepTo(key) });
    return 0;
  }

  private path(): string {
    return this.keys.map(stepTo).join("");
  }

  private bytesSpentFrom(first: number): number {
    let bytes = 0;
    for (let index = first; index < this.patch.length; index++) {
      bytes += OPERATION_BYTES + (this.patch[index]?.path.length ?? 0);
    }
    return bytes;
  }
}

/** A JSON Patch (RFC 6902) that makes one value into the other. It shares parts with `after`. */
export function diffJson(before: unknown, after: unknown): PatchOperation[] {
  const differ = new Differ();
  differ.compare(before, after);
  return differ.patch;
}
