import type { Span } from '../../page/markup.ts';
import type { Tree } from '../../page/tree.ts';
import type { Candidate } from '../assign/candidate.ts';
import { wordsOf } from '../assign/words.ts';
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
  return { confidence, source, text, span: source === 'markup' && span ? locate(reading.tree, text, span) : span };
}

/** Where a declared value stands in the markup that holds it. Escapes may hide it, and then `otherwise` is all that is known. */
export function locate({ markup }: Tree, text: string, within: Span, otherwise = within): Span {
  const [start, end] = markup.range(within);
  for (const words of [text, text.split(/[ ,]/, 1)[0]]) {
    const after = (sign: string): number => markup.find(sign + words, start, end) + 1;
    const found = words ? after('"') || after(':') || markup.find(words, start, end) : -1;
    if (found >= 0) return markup.span(found, found + Buffer.byteLength(words));
  }
  return otherwise;
}
