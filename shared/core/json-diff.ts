import { isPart, type Parts, type PatchOperation } from "./json-patch.ts";

// Libraries write an operation for every leaf that differs, so a new night's patch is longer than the night itself.
// This one weighs a part's operations against sending the part whole.

type Key = string | number;

/** Of `{"op":"replace","path":"","value":},`. */
const OPERATION_BYTES = 36;
const STEP_BYTES = 6;
/** A part that both sides share is not looked into, and is taken to be about this long. */
const SHARED_PART_BYTES = 200;
const NUMBER_BYTES = 4;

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

function stepTo(key: Key): string {
  return typeof key === "number" ? `/${key}` : `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** Where a part is. Most operations give way to a coarser one, so a path is written only for those that are left. */
interface Place {
  within: Place | null;
  key: Key;
  depth: number;
}

function placeIn(within: Place | null, key: Key): Place {
  return { within, key, depth: (within?.depth ?? 0) + 1 };
}

function pathOf(place: Place | null): string {
  return place ? pathOf(place.within) + stepTo(place.key) : "";
}

/** Each comparison notes its changes, and gives about how many bytes it found unchanged. */
class Differ {
  readonly changes: { op: PatchOperation["op"]; place: Place | null; value: unknown }[] = [];

  compare(before: unknown, after: unknown, place: Place | null): number {
    const first = this.changes.length;
    if (isPart(before) && isPart(after) && Array.isArray(before) === Array.isArray(after)) {
      const keptBytes =
        Array.isArray(before) && Array.isArray(after)
          ? this.compareLists(before, after, place)
          : this.compareFields(before, after, place);
      const moreOperations = this.changes.length - first - 1;
      const bytesEach = OPERATION_BYTES + STEP_BYTES * ((place?.depth ?? 0) + 1);
      if (moreOperations * bytesEach <= keptBytes) return keptBytes;
      this.changes.length = first;
    }
    return this.note("replace", place, after);
  }

  private compareAt(before: unknown, after: unknown, within: Place | null, key: Key): number {
    if (before !== after) return this.compare(before, after, placeIn(within, key));
    if (typeof after === "string") return after.length + 2;
    return isPart(after) ? SHARED_PART_BYTES : NUMBER_BYTES;
  }

  private compareFields(before: Parts, after: Parts, place: Place | null): number {
    let keptBytes = 0;
    for (const key in before) {
      const [was, is] = [before[key], after[key]];
      if (was === undefined) continue;
      const bytes =
        is === undefined ? this.note("remove", placeIn(place, key)) : this.compareAt(was, is, place, key);
      if (bytes > 0) keptBytes += bytes + key.length + 4;
    }
    for (const key in after) {
      if (before[key] === undefined && after[key] !== undefined)
        this.note("add", placeIn(place, key), after[key]);
    }
    return keptBytes;
  }

  /** Items are paired from the front, but for those that end both lists, so one taken from the middle moves no other. */
  private compareLists(before: unknown[], after: unknown[], place: Place | null): number {
    let [oldEnd, newEnd, keptBytes] = [before.length, after.length, 0];
    while (oldEnd !== newEnd && oldEnd * newEnd > 0 && isSameJson(before[oldEnd - 1], after[newEnd - 1])) {
      keptBytes += this.compareAt(before[--oldEnd], after[--newEnd], place, newEnd);
    }
    for (let index = 0; index < newEnd; index++) {
      if (index < oldEnd) keptBytes += this.compareAt(before[index], after[index], place, index);
      else this.note("add", placeIn(place, index), after[index]);
    }
    for (let index = oldEnd - 1; index >= newEnd; index--) this.note("remove", placeIn(place, index));
    return keptBytes;
  }

  private note(op: PatchOperation["op"], place: Place | null, value?: unknown): 0 {
    this.changes.push({ op, place, value });
    return 0;
  }
}

/** A JSON Patch (RFC 6902) that makes one value into the other. It shares parts with `after`. */
export function diffJson(before: unknown, after: unknown): PatchOperation[] {
  const differ = new Differ();
  if (before !== after) differ.compare(before, after, null);
  return differ.changes.map(({ op, place, value }) =>
    op === "remove" ? { op, path: pathOf(place) } : { op, path: pathOf(place), value },
  );
}
