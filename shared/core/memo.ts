/**
 * The last answer to each of a few questions. No state is changed in place, so the same objects asked about again have
 * the same answer. An answer is shared, and must be treated as read-only.
 */
export class Memo {
  private readonly last = new Map<string, { inputs: readonly unknown[]; answer: unknown }>();

  recall<Answer>(question: string, inputs: readonly unknown[], work: () => Answer): Answer {
    const known = this.last.get(question);
    const isKnown =
      known?.inputs.length === inputs.length && known.inputs.every((input, index) => input === inputs[index]);
    // Each question is asked in one place, so its answer has one type.
    if (isKnown) return known.answer as Answer;
    const answer = work();
    this.last.set(question, { inputs, answer });
    return answer;
  }
}

/** For work whose caller may hold a memo. `inputs` must be all that the work rests on. */
export function recalled<Answer>(
  memo: Memo | undefined,
  question: string,
  inputs: readonly unknown[],
  work: () => Answer,
): Answer {
  return memo ? memo.recall(question, inputs, work) : work();
}
