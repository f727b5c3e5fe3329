const MAX_SPELLINGS = 200;
const MAX_PATTERN_LENGTH = 1000;
const ATOM = /\((?:\?:)?|\[(?:\\.|[^\]\\])+\]|\\.|./suy;

/**
 * The words that a pattern stands for: `\balfa(\s*romeo)?\b` gives "alfa romeo" and "alfa".
 * Nothing where they are too many to list.
 */
export function spellingsOf(pattern: string): string[] | undefined {
  let at = 0;
  const alternatives = (): string[] | undefined => {
    const all: string[] = [];
    let words = [''];
    while (at < pattern.length && pattern[at] !== ')') {
      if (pattern[at] === '|') {
        all.push(...words);
        [words, at] = [[''], at + 1];
        continue;
      }
      const endings = repeated();
      if (!endings || all.length + words.length * endings.length > MAX_SPELLINGS) return undefined;
      words = words.flatMap((word) => endings.map((ending) => word + ending));
    }
    return [...all, ...words];
  };
  const repeated = (): string[] | undefined => {
    ATOM.lastIndex = at;
    const [atom] = ATOM.exec(pattern)!;
    at += atom.length;
    const words = atom.startsWith('(') ? alternatives() : charactersOf(atom);
    if (atom.startsWith('(')) at++;
    const repeat = pattern[at];
    if (!words || !['?', '*', '+'].includes(repeat)) return words;
    at++;
    if (repeat !== '?' && words.some((word) => word !== ' ')) return undefined;
    return repeat === '+' ? words : [...words, ''];
  };
  const words = pattern.length <= MAX_PATTERN_LENGTH ? alternatives() : undefined;
  const tidy = words?.map((word) => word.replace(/\s+/g, ' ').trim()).filter(Boolean);
  return tidy?.length ? [...new Set(tidy)] : undefined;
}

function charactersOf(atom: string): string[] | undefined {
  if (['\\b', '^', '$'].includes(atom)) return [''];
  if (atom === '\\s') return [' '];
  if (atom.startsWith('\\')) return /\w/.test(atom) ? undefined : [atom.slice(1)];
  if (!atom.startsWith('[')) return /[.?*+{]/.test(atom) ? undefined : [atom];
  if (/^\[\^|^\[.+-.+\]$|\\[^s\W]/.test(atom)) return undefined;
  return atom
    .slice(1, -1)
    .match(/\\.|./gu)
    ?.map((one) => (one === '\\s' ? ' ' : one.replace(/^\\/, '')));
}
