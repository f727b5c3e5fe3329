import { asciiDigit, mapCharacters, SEAM, SPACE } from './characters.ts';
import type { CompiledFrame } from './dictionary.ts';
import { Hits } from './hits.ts';

const [FIRST_FULL_WIDTH, LAST_FULL_WIDTH] = [0xff01, 0xff5e];
const FULL_WIDTH_OFFSET = 0xfee0;

/** The text as frames see it: the same length, with digits and full-width forms in ASCII and seams as spaces. */
export function textForFrames(text: string): string {
  return mapCharacters(text, (code) => {
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH) return code - FULL_WIDTH_OFFSET;
    return code === SEAM ? SPACE : asciiDigit(code);
  });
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
