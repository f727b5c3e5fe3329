import type { Period } from '../ontology/types.ts';
import type { Amount } from './amount.ts';
import { BREAK, classAt, foldAt, LETTER, SEPARATOR, SLASH } from './characters.ts';
import type { Phrases } from './phrases.ts';
import { KIND, senseOf } from './senses.ts';

const MAX_GAP = 3;
/** Words such as "gross" may stand between an amount and its period. */
const MAX_WORDS_BETWEEN = 2;

/** Reads what an amount is paid or measured by: "/month", "brutto pro Jahr", "/m²". */
export function readRate(amount: Amount, phrases: Phrases): void {
  const { text } = phrases;
  const skipGap = (from: number): number => {
    let at = from;
    while (at < from + MAX_GAP && (classAt(text, at) === SEPARATOR || text[at] === '(' || text[at] === '*')) at++;
    return at;
  };
  const isMoney = amount.currency !== undefined || amount.multiplier > 1;
  let at = skipGap(amount.end);
  const isBelow = isMoney && classAt(text, at) === BREAK;
  if (isBelow) at++;
  for (let words = 0; words <= (isMoney && !isBelow ? MAX_WORDS_BETWEEN : 0); words++) {
    const perEnd = foldAt(text, at) === SLASH ? at + 1 : phrases.cueEnd('per', at);
    const divisor =
      perEnd < 0 ? undefined : phrases.startingAt(skipGap(perEnd), KIND.duration | KIND.period | KIND.unit);
    const phrase = phrases.startingAt(at, KIND.period) ?? divisor;
    // A line below that goes on is about something else: "Monthly payment 300 €".
    if (phrase && (!isBelow || divisor || classAt(text, skipGap(phrase.end)) === BREAK)) {
      const period = (senseOf(phrase, 'period') ?? senseOf(phrase, 'duration'))?.value;
      if (period && period !== 'minute') amount.period = period as Period;
      else amount.isPerUnit = isMoney && amount.units.length === 0;
      if (words === 0 && !isBelow && (amount.period || amount.isPerUnit)) amount.end = phrase.end;
      return;
    }
    if (classAt(text, at) !== LETTER) return;
    while (classAt(text, at) === LETTER) at++;
    at = skipGap(at);
  }
}
