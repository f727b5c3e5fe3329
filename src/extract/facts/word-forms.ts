import { classAt, DIGIT, isCapitalAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { Hits } from '../../recognize/hits.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Reading } from '../reading.ts';

const MAX_LITERAL_LENGTH = 30;
const WORD = /[\p{L}\p{M}\p{N}]{1,200}(?:[-'’.][\p{L}\p{M}\p{N}]{1,40}){0,8}|\S/uy;

/** Cuts a text into words, marks and recognized entities, and tells what each counts as. */
export class Words {
  readonly #reading: Reading;
  /** The domain's labels and terms. */
  readonly #phrases: Hits;

  constructor(reading: Reading, roles: Role[]) {
    const { phrases } = reading.mentions;
    this.#reading = reading;
    this.#phrases = Hits.merged(
      roles.flatMap(({ id, attribute }) =>
        (['label', 'rival', 'term'] as const).map((kind) => {
          const { starts, ends } = phrases.hits(kind, id);
          const named = new Hits();
          for (const [index, start] of starts.entries()) named.add(start, ends[index], `@${kind}.${attribute.name}`);
          return named;
        }),
      ),
    );
  }

  /** The token that starts at a position. Only an amount reaches past `limit`, since tags may split it. */
  at(start: number, limit: number): { end: number; forms: string[] } {
    const { text } = this.#reading.tree;
    const { amounts, dates } = this.#reading.mentions;
    const forms: string[] = [];
    const phrases = this.#phrases;
    for (let index = phrases.from(start); phrases.starts[index] === start; index++) forms.push(phrases.values[index]);
    if (dates.startAfter(start) === start) forms.push('@date');
    const amount = amounts.values[amounts.from(start)];
    if (amount?.start === start) {
      const { currency, units, period, isPerUnit, end, numeral } = amount;
      forms.push('Number', currency ? '@money' : units.length > 0 ? `@${units[0]}` : '@bare');
      forms.push(`Digits${Math.min(7, String(Math.trunc(numeral.value)).length)}`);
      if (period) forms.push('@recurring');
      if (isPerUnit) forms.push('@per-unit');
      return { end, forms };
    }
    WORD.lastIndex = start;
    let end = Math.min(limit, start + WORD.exec(text)![0].length);
    const kind = classAt(text, start);
    // No space sets an entity apart in Chinese, or a currency sign from its label.
    const cuts = [amounts.startAfter(start + 1)];
    if (kind === UNSPACED) cuts.push(phrases.startAfter(start + 1), phrases.endBefore(start + 1));
    for (const cut of cuts) {
      const isInWord = classAt(text, cut - 1) === LETTER || text[cut - 1] === '-';
      if (cut > start && cut < end && !(isInWord && kind === LETTER && !amounts.values[amounts.from(cut)]?.currency))
        end = cut;
    }
    if (end - start <= MAX_LITERAL_LENGTH) forms.push(`"${text.slice(start, end).toLowerCase()}"`);
    forms.push(kind === LETTER || kind === UNSPACED || kind === DIGIT ? 'Word' : 'Mark');
    if (isCapitalAt(text, start)) forms.push('Capitalized');
    return { end, forms };
  }
}
