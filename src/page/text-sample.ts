/** Unicode blocks by their first code point. A script that one language owns goes by that language's tag. */
const BLOCKS: [start: number, script: string][] = [
  [0, 'Latn'],
  [0x370, 'el'],
  [0x400, 'Cyrl'],
  [0x530, 'hy'],
  [0x590, 'he'],
  [0x600, 'Arab'],
  [0x780, 'dv'],
  [0x7c0, ''],
  [0x900, 'Deva'],
  [0x980, 'bn'],
  [0xa00, 'pa'],
  [0xa80, 'gu'],
  [0xb00, 'or'],
  [0xb80, 'ta'],
  [0xc00, 'te'],
  [0xc80, 'kn'],
  [0xd00, 'ml'],
  [0xd80, 'si'],
  [0xe00, 'th'],
  [0xe80, 'lo'],
  [0xf00, 'bo'],
  [0x1000, 'my'],
  [0x10a0, 'ka'],
  [0x1100, 'ko'],
  [0x1200, 'am'],
  [0x13a0, ''],
  [0x1780, 'km'],
  [0x1800, ''],
  [0x1e00, 'Latn'],
  [0x1f00, 'el'],
  [0x2000, ''],
  [0x3040, 'Kana'],
  [0x3100, ''],
  [0x3400, 'Hani'],
  [0xa000, ''],
  [0xac00, 'ko'],
  [0xd7b0, ''],
  [0xfb50, 'Arab'],
  [0xfe00, ''],
  [0xfe70, 'Arab'],
  [0xff00, ''],
  [0xff66, 'Kana'],
  [0xffa0, ''],
];

const SLICES = 48;
const SLICE_LENGTH = 48;
/** The block of each code unit, counted from 1. `NO_LETTER` for other characters, and 0 until first seen. */
const blockOfCode = new Uint8Array(0x10000);
const NO_LETTER = 255;

function blockOf(code: number): number {
  if (blockOfCode[code] === 0) {
    const block = BLOCKS.findLastIndex(([start]) => start <= code);
    blockOfCode[code] = BLOCKS[block]?.[1] && /\p{L}/u.test(String.fromCharCode(code)) ? block + 1 : NO_LETTER;
  }
  return blockOfCode[code] as number;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/**
 * The distinct words of slices spread evenly over the text, by script: in lower case, with a space after each.
 * Repeats are left out, or a label on every card would outvote the page.
 */
export function sampleWords(text: string): Map<string, string> {
  const byScript = new Map<string, string>();
  const seen = new Set<string>();
  const stride = Math.max(SLICE_LENGTH, text.length / SLICES);
  let at = 0;
  for (let slice = 0; slice < text.length; slice += stride) {
    const isInsideWord = Math.floor(slice) > at && blockOf(text.charCodeAt(Math.floor(slice) - 1)) === 1;
    at = Math.max(at, Math.floor(slice));
    const from = at;
    for (const sliceEnd = Math.min(text.length, at + SLICE_LENGTH); at < sliceEnd; ) {
      const start = at;
      const block = blockOf(text.charCodeAt(at++));
      if (block === NO_LETTER) continue;
      const script = BLOCKS[block - 1]?.[1] as string;
      const limit = Math.min(text.length, start + 24);
      while (at < limit && BLOCKS[blockOf(text.charCodeAt(at)) - 1]?.[1] === script) at++;
      const isCode = script === 'Latn' && (isDigit(text.charCodeAt(start - 1)) || isDigit(text.charCodeAt(at)));
      if (isCode || (isInsideWord && start === from)) continue;
      const word = text.slice(start, at).toLowerCase();
      if (seen.size < seen.add(word).size) byScript.set(script, `${byScript.get(script) ?? ''}${word} `);
    }
  }
  return byScript;
}
