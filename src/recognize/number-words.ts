import { countersOf } from './affixes.ts';
import { type Amount, bareAmount } from './amount.ts';
import { classAt, foldAt, HYPHEN, LETTER, SEAM, SPACE, UNSPACED } from './characters.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { KIND, senseOf } from './senses.ts';

const HANGUL = /\p{sc=Hangul}/u;

/** Adds to the amounts written in digits those such as "three bedrooms" and "三室". */
export function withNumberWords(amounts: Amount[], phrases: Phrases): Amount[] {
  const spelled: Amount[] = [];
  let next = 0;
  /** How far the phrases so far reach, and the parts of numbers among them. */
  let reach = 0;
  let numberEnd = -1;
  for (const phrase of phrases.all) {
    const { start, end, kinds } = phrase;
    // Inside a longer phrase, as 二 is in 二手车, or after another part of a number, it is no count.
    const amount = kinds & KIND.number && end > reach && start !== numberEnd ? readCount(phrases, phrase) : undefined;
    reach = Math.max(reach, end);
    if (kinds & (KIND.number | KIND.multiplier)) numberEnd = end;
    if (!amount) continue;
    while (next < amounts.length && amounts[next].end <= start) next++;
    if (next === amounts.length || amounts[next].start >= amount.end) spelled.push(amount);
  }
  return spelled.length === 0 ? amounts : [...amounts, ...spelled].sort((a, b) => a.start - b.start);
}

function readCount(phrases: Phrases, word: Phrase): Amount | undefined {
  const { text } = phrases;
  const gap = foldAt(text, word.end);
  const counter = phrases.startingAt(
    gap === SPACE || gap === SEAM || gap === HYPHEN ? word.end + 1 : word.end,
    KIND.counter,
  );
  if (!counter || endsLongerWord(text, word.start)) return undefined;
  const value = Number(senseOf(word, 'number')!.value);
  const amount = bareAmount(word.start, { end: word.end, value, isGrouped: false, decimals: 0 });
  amount.counters = countersOf(counter);
  amount.end = counter.end;
  return amount;
}

/** "Two" in "twenty-two", or a Korean ending that sounds like a number. */
function endsLongerWord(text: string, start: number): boolean {
  if (foldAt(text, start - 1) === HYPHEN) return classAt(text, start - 2) === LETTER;
  return classAt(text, start - 1) === UNSPACED && HANGUL.test(text[start]);
}
