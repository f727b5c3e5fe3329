/** A language's long and short names of each month, alone and as a date inflects them. */
export function monthNames(language: string): Record<string, string[]> {
  const formats = (['long', 'short'] as const).flatMap((month) =>
    [undefined, 'numeric' as const].map(
      (day) => new Intl.DateTimeFormat([language, 'en'], { month, day, calendar: 'gregory', timeZone: 'UTC' }),
    ),
  );
  const names: Record<string, string[]> = {};
  for (let month = 1; month <= 12; month++) {
    const parts = formats.flatMap((format) => format.formatToParts(Date.UTC(2001, month - 1, 15)));
    const words = parts
      .filter(({ type, value }) => type === 'month' && !/\p{N}/u.test(value))
      .map(({ value }) => value);
    names[month] = [...new Set(words)];
  }
  return names;
}
