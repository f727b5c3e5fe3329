import { parse } from 'yaml';

type Section = { [key: string]: string | Section };

const flatten = (section: Section, prefix: string): [string, string][] =>
  Object.entries(section).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' && value
      ? [[prefix + key, value]]
      : flatten((value || {}) as Section, `${prefix}${key}.`),
  );

/** The messages of a file in languages/interface, by dotted key. Every scalar is text, even "No" or "404". */
export function readMessages(source: string): Record<string, string> {
  return Object.fromEntries(flatten(parse(source, { schema: 'failsafe' }), ''));
}
