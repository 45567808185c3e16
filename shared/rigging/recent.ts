/** Enough for every night of the few dailies that are open at once. */
const KEPT = 24;

/**
 * Remembers a pure function's latest answers, by the identity of its two arguments. Everyone playing a daily
 * shares its objects. The bound keeps a lab that holds thousands of weeks from holding their weather too.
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
