import { codesOf, textOf } from '../page/code-units.ts';
import { asciiDigit, SEAM, SPACE, TILDE } from './characters.ts';
import type { CompiledFrame } from './dictionary.ts';
import { Hits } from './hits.ts';

const FIRST_FULL_WIDTH = 0xff01;
const LAST_FULL_WIDTH = 0xff5e;
const FULL_WIDTH_OFFSET = 0xfee0;

/** The text as frames see it: the same length, with digits and full-width forms in ASCII and seams as spaces. */
export function textForFrames(text: string): string {
  const codes = codesOf(text);
  for (let at = 0, { length } = text; at < length; at++) {
    const code = codes[at];
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH) codes[at] = code - FULL_WIDTH_OFFSET;
    else if (code === SEAM) codes[at] = SPACE;
    else if (code > TILDE) codes[at] = asciiDigit(code);
  }
  return textOf(codes, text.length);
}

/** Applies one of DatAQs's data frames. */
export function matchFrame(text: string, { extract, context, substitute }: CompiledFrame): Hits {
  const hits = new Hits();
  for (const scope of context?.matches(text) ?? [{ start: 0, end: text.length }]) {
    for (const match of extract.matches(text.slice(scope.start, scope.end))) {
      let value = text.slice(scope.start + match.groupStart, scope.start + match.groupEnd);
      for (const [pattern, replacement] of substitute) value = pattern.replace(value, replacement);
      if (match.groupEnd > match.groupStart)
        hits.add(scope.start + match.groupStart, scope.start + match.groupEnd, value);
    }
  }
  return hits;
}
