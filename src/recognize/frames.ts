import { withAsciiDigits } from './characters.ts';
import type { CompiledFrame } from './dictionary.ts';
import { Hits } from './hits.ts';

const FULL_WIDTH = /[！-～]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** The text as frames see it: the same length, with digits and full-width forms in ASCII and seams as spaces. */
export function textForFrames(text: string): string {
  return withAsciiDigits(text)
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll('\t', ' ');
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
