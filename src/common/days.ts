export const DAY_MS = 86_400_000;

/** The day in UTC, as ISO 8601. */
export const today = (now = new Date()): string => now.toISOString().slice(0, 10);
