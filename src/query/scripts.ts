/** Scripts that join words, or their endings, with no space. */
export const JOINED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u;
export const HANGUL = /\p{sc=Hangul}/u;

const SCRIPTS = {
  hangul: HANGUL,
  han: JOINED,
  cyrillic: /\p{sc=Cyrillic}/u,
  greek: /\p{sc=Greek}/u,
  arabic: /\p{sc=Arabic}/u,
};

export function scriptOf(text: string): keyof typeof SCRIPTS | 'latin' {
  if (!/[^ -~]/.test(text)) return 'latin';
  return (Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[]).find((name) => SCRIPTS[name].test(text)) ?? 'latin';
}

let segmenter: Intl.Segmenter | undefined;

/** Where words begin and end, by the runtime's dictionary. */
export function wordBoundaries(text: string): Set<number> {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return new Set([...Array.from(segmenter.segment(text), ({ index }) => index), text.length]);
}
