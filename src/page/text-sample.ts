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

const SLICE_LENGTH = 48;
const MAX_WORD_LENGTH = 24;
/** Scripts are numbered by their place here. The first place marks characters not yet seen. */
const SCRIPTS = ['unseen', ...new Set(['', ...BLOCKS.map(([, script]) => script)])];
const NO_LETTER = SCRIPTS.indexOf('');
const LATIN = SCRIPTS.indexOf('Latn');
const scriptOfCode = new Uint8Array(0x10000);

function scriptAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (scriptOfCode[code] === 0) {
    const [, script] = BLOCKS.findLast(([start]) => start <= code)!;
    scriptOfCode[code] = /\p{L}/u.test(text[at]) ? SCRIPTS.indexOf(script) : NO_LETTER;
  }
  return scriptOfCode[code];
}

function isDigitAt(text: string, at: number): boolean {
  const code = at >= 0 && at < text.length ? text.charCodeAt(at) : 0;
  return code >= 48 && code <= 57;
}

/**
 * The distinct words of slices spread evenly over the text, by script: in lower case, with a space after each.
 * Repeats are left out, or a label on every card would outvote the page.
 */
export function sampleWords(text: string, slices: number): Map<string, string> {
  const byScript = new Map<number, Set<string>>();
  const stride = Math.max(SLICE_LENGTH, text.length / slices);
  let at = 0;
  for (let slice = 0; slice < text.length; slice += stride) {
    const isInsideWord = Math.floor(slice) > at && scriptAt(text, Math.floor(slice) - 1) === LATIN;
    at = Math.max(at, Math.floor(slice));
    const from = at;
    for (const sliceEnd = Math.min(text.length, at + SLICE_LENGTH); at < sliceEnd; ) {
      const start = at;
      const script = scriptAt(text, at++);
      if (script === NO_LETTER) continue;
      const limit = Math.min(text.length, start + MAX_WORD_LENGTH);
      while (at < limit && scriptAt(text, at) === script) at++;
      const isCode = script === LATIN && (isDigitAt(text, start - 1) || isDigitAt(text, at));
      if (isCode || (isInsideWord && start === from)) continue;
      if (!byScript.has(script)) byScript.set(script, new Set());
      byScript.get(script)!.add(text.slice(start, at).toLowerCase());
    }
  }
  return new Map([...byScript].map(([script, words]) => [SCRIPTS[script], `${[...words].join(' ')} `]));
}
