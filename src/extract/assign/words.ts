import { classAt, DIGIT, LETTER } from '../../recognize/characters.ts';

/** A page's own words, with the seams between its elements closed where they split a word or number. */
export function wordsOf(text: string): string {
  if (!/[\t\n]/.test(text)) return text;
  return text
    .replace(/\t/g, (_seam, at: number) => {
      const [before, after] = [classAt(text, at - 1), classAt(text, at + 1)];
      const startsWord =
        after <= DIGIT && text[at + 1] === text[at + 1].toUpperCase() && !(after === DIGIT && text[at - 1] === 'm');
      return (startsWord && (before <= DIGIT || /[,.:)]/.test(text[at - 1]))) || (before === DIGIT && after === LETTER)
        ? ' '
        : '';
    })
    .replaceAll('\n', ' ');
}
