import type { Result } from "../shared/core/result.ts";

/** A cache of the few values most recently used. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();
  private newest: string | null = null;

  constructor(private readonly most: number) {}

  get(key: string): Value | undefined {
    const value = this.values.get(key);
    return value === undefined ? undefined : this.set(key, value);
  }

  set(key: string, value: Value): Value {
    // A Map lists its keys in the order they were added, so the first is the least recently used.
    if (key !== this.newest) this.values.delete(key);
    this.values.set(key, value);
    this.newest = key;
    const [oldest] = this.values.keys();
    if (this.values.size > this.most && oldest !== undefined) this.values.delete(oldest);
    return value;
  }

  delete(key: string): void {
    this.values.delete(key);
  }

  clear(): void {
    this.values.clear();
  }
}

/** Slow work that is done once for all who ask for it. The latest few answers are kept, and no failure is. */
export class SharedWork<Value> {
  private readonly answers: Recent<Promise<Result<Value>>>;

  constructor(most: number) {
    this.answers = new Recent(most);
  }

  forget(): void {
    this.answers.clear();
  }

  async once(key: string, work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const known = this.answers.get(key);
    if (known) return known;
    let answer: Result<Value> | undefined;
    try {
      answer = await this.answers.set(key, work());
      return answer;
    } finally {
      if (!answer?.ok) this.answers.delete(key);
    }
  }
}
