/** Writes one line of JSON. Fields must hold no token, address or nickname. */
export function logError(event: string, error: unknown, fields: Record<string, string | number> = {}): void {
  const cause =
    error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
  console.error(JSON.stringify({ level: "error", event, ...fields, ...cause }));
}
