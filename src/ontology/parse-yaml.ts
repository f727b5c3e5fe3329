import QuickLRU from 'quick-lru';
import { type Document, LineCounter, parseDocument } from 'yaml';

export interface ParsedYaml {
  document: Document.Parsed;
  lines: LineCounter;
}

const MAX_KEPT_LENGTH = 200_000;
const recent = new QuickLRU<string, ParsedYaml>({ maxSize: 64 });

/** Every scalar is text. `keep` is for an editor, which reads the same files again after each change. */
export function parseYaml(text: string, keep: boolean): ParsedYaml {
  let parsed = recent.get(text);
  if (parsed) return parsed;
  const lines = new LineCounter();
  parsed = { document: parseDocument(text, { schema: 'failsafe', lineCounter: lines, prettyErrors: false }), lines };
  if (keep && text.length <= MAX_KEPT_LENGTH) recent.set(text, parsed);
  return parsed;
}
