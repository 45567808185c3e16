// Two ways to call a pure function again for nothing. States are never changed in place, so an argument that is the
// same object has the same contents.

/** Enough for every night of the few dailies that are open at once. */
const KEPT = 32;

/**
 * For what everyone on a daily shares: keeps the latest answers. The bound keeps a lab that holds thousands of
 * weeks from holding their weather too.
 */
export function rememberRecent<First, Second, Answer>(
  work: (first: First, second: Second) => Answer,
): (first: First, second: Second) => Answer {
  let kept: { first: First; second: Second; answer: Answer }[] = [];
  return (first, second) => {
    const found = kept.find((entry) => entry.first === first && entry.second === second);
    if (found) return found.answer;
    const answer = work(first, second);
    kept = [{ first, second, answer }, ...kept.slice(0, KEPT - 1)];
    return answer;
  };
}

/** For one player's own: keeps the last answer for each first argument, for as long as that object lives. */
export function rememberEach<Owner extends object, Rest extends readonly unknown[], Answer>(
  work: (owner: Owner, ...rest: Rest) => Answer,
): (owner: Owner, ...rest: Rest) => Answer {
  const kept = new WeakMap<Owner, { rest: Rest; answer: Answer }>();
  return (owner, ...rest) => {
    const last = kept.get(owner);
    if (last?.rest.every((argument, index) => argument === rest[index])) return last.answer;
    const answer = work(owner, ...rest);
    kept.set(owner, { rest, answer });
    return answer;
  };
}
