import type { Candidate } from '../assign/candidate.ts';
import { wordsOf } from '../assign/values.ts';
import type { Reading } from '../reading.ts';
import type { Evidence, Value } from '../types.ts';

export interface Gathered {
  value: Value;
  evidence: Evidence;
}

/** No labels exist for gathered attributes, so their confidence says only whether the page names them. */
export const NAMED = 0.8;
export const UNNAMED = 0.6;
const MAX_QUOTE = 260;

export function fromText({ tree }: Reading, value: Value, start: number, end: number, confidence: number): Gathered {
  const text = wordsOf(tree.text.slice(start, Math.min(end, start + MAX_QUOTE)));
  return { value, evidence: { confidence, source: 'text', text, span: tree.sourceSpan(start, end) } };
}

export function evidenceOf(reading: Reading, { origin, value, start, end, confidence: chance }: Candidate): Evidence {
  const confidence = Math.min(0.99, Math.round(chance * 100) / 100);
  if (!origin) return fromText(reading, value, start, end, confidence).evidence;
  const { source, text, span } = origin;
  // Markup is known by its whole script; the value's own place in it is looked up only for the winner.
  const at = source === 'markup' && span ? reading.tree.html.slice(...span).indexOf(text.split(/ [A-Z]{3}\b| - /)[0].trim()) : -1;
  return { confidence, source, text, span: at < 0 ? span : [span![0] + at, span![0] + at + text.split(/ [A-Z]{3}\b| - /)[0].trim().length] };
}
