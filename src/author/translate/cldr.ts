import { DAY_MS } from '../../common/days.ts';
import { essence } from '../../recognize/characters.ts';
import { type Phrase, type Translator, unknown } from './translator.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const FIELDS = ['era', 'year', 'quarter', 'month', 'weekOfYear', 'weekday', 'day', 'hour', 'minute', 'second'];

/** The same things in the same order for every language, each in its forms. */
function namesIn(language: string): string[][] {
  const displayed = (type: Intl.DisplayNamesType, codes: string[]): string[][] => {
    const names = new Intl.DisplayNames(language, { type, fallback: 'none' });
    return codes.map((code) => [names.of(code) ?? []].flat());
  };
  const dated = (options: Intl.DateTimeFormatOptions, count: number, days: number): string[][] => {
    const format = new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory', timeZone: 'UTC' });
    return Array.from({ length: count }, (_, index) => [format.format(index * days * DAY_MS)]);
  };
  const units = Intl.supportedValuesOf('unit').map((unit) => {
    const format = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' });
    return [1, 3, 5].flatMap(
      (count) => format.formatToParts(count).findLast(({ type }) => type === 'unit')?.value ?? [],
    );
  });
  return [
    ...displayed('dateTimeField', FIELDS),
    ...units,
    ...dated({ month: 'long' }, 12, 31),
    ...dated({ weekday: 'long' }, 7, 1),
    ...displayed(
      'region',
      PAIRS.map((pair) => pair.toUpperCase()),
    ),
    ...displayed('language', PAIRS),
    ...displayed('currency', Intl.supportedValuesOf('currency')),
  ];
}

/** Countries, languages, currencies, units, months and weekdays, from the Unicode CLDR that Node has built in. */
export class Cldr implements Translator {
  readonly name = 'CLDR';

  async translate(phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    if (phrases.length === 0 || Intl.DisplayNames.supportedLocalesOf([from, to]).length < 2) return unknown(phrases);
    const targets = namesIn(to);
    const pairs = namesIn(from).flatMap((forms, index) =>
      forms.map((form) => [essence(form), targets[index]] as const),
    );
    const byWord = new Map(pairs.reverse());
    return phrases.map(({ text, kind }) => (kind === 'name' ? [] : [...new Set(byWord.get(essence(text)))]));
  }
}
