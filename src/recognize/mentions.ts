import { type Amount, type AmountContext, findAmounts } from './amounts.ts';
import { type DateContext, findDates } from './dates.ts';
import { matchFrame, textForFrames } from './frames.ts';
import { Hits } from './hits.ts';
import { Phrases } from './phrases.ts';
import type { Role, Vocabulary } from './vocabulary.ts';

export type RecognitionContext = Omit<AmountContext, 'writesDecimalComma' | 'language'> &
  Omit<DateContext, 'years' | 'isPast'>;

/** Everything recognized in one text, for all domains together. */
export class Mentions {
  readonly text: string;
  readonly phrases: Phrases;
  readonly amounts = new Hits<Amount>();
  readonly dates: Hits<string | undefined>;
  readonly #vocabulary: Vocabulary;
  readonly #spelled = new Map<Role, Hits>();
  readonly #context: RecognitionContext;
  #pastDates: Hits<string | undefined> | undefined;
  #frameText: string | undefined;

  constructor(text: string, vocabulary: Vocabulary, context: RecognitionContext) {
    this.text = text;
    this.#vocabulary = vocabulary;
    this.phrases = new Phrases(text, vocabulary);
    this.#context = context;
    const { local, countryIsCertain } = context;
    const { writesDecimalComma, language } = vocabulary;
    const amounts = findAmounts(this.phrases, { local, countryIsCertain, writesDecimalComma, language });
    for (const amount of amounts) this.amounts.add(amount.start, amount.end, amount);
    this.dates = this.#findDates(false);
  }

  /** The same dates, read as ones that are over. */
  get pastDates(): Hits<string | undefined> {
    this.#pastDates ??= this.#findDates(true);
    return this.#pastDates;
  }

  #findDates(isPast: boolean): Hits<string | undefined> {
    const { order, now } = this.#context;
    return findDates(this.phrases, this.amounts.values, { order, now, years: this.#vocabulary.years, isPast });
  }

  /** A role's values that its lexicon spells out, as terms or frames, or its own type finds. Those run only for the roles asked about. */
  spelled(role: Role): Hits {
    let hits = this.#spelled.get(role);
    if (hits) return hits;
    const lists = [this.phrases.hits('term', role.id)];
    for (const frame of this.#vocabulary.frames[role.id]) {
      this.#frameText ??= textForFrames(this.text);
      lists.push(matchFrame(this.#frameText, frame));
    }
    const { ownType } = role.attribute;
    if (ownType) {
      this.#frameText ??= textForFrames(this.text);
      const own = new Hits();
      for (const [start, end, value] of ownType.find(this.#frameText)) own.add(start, end, String(value));
      lists.push(own);
    }
    const found = lists.filter((list) => list.length > 0);
    hits = found.length > 1 ? Hits.merged(found) : (found[0] ?? lists[0]);
    this.#spelled.set(role, hits);
    return hits;
  }
}
