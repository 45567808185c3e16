/** Does some work and gives its processor time, so that a busy machine does not count against it. */
export function timed<Value>(work: () => Value): { ms: number; value: Value } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, value };
}
