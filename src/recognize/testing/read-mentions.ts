import { memoize } from '../../common/memoize.ts';
import { loadOntology } from '../../ontology/load.ts';
import { parseHtml } from '../../page/parse.ts';
import { Dictionary } from '../dictionary.ts';
import { Mentions } from '../mentions.ts';
import { Vocabulary } from '../vocabulary.ts';

export const ontology = await loadOntology();
export const dictionary = new Dictionary(ontology);
const vocabularyOf = memoize((language) => new Vocabulary(dictionary, language));

/** Reads markup as a page with a locale such as "de-AT", fetched on 10 March 2024. */
export function readMentions(locale: string, html: string, countryIsCertain = true): Mentions {
  const [, language, code] = /^(.*)-(..)$/.exec(locale)!;
  const { currency, formerCurrencies, dateOrder } = ontology.countries[code];
  const context = {
    local: [currency, ...formerCurrencies],
    countryIsCertain,
    order: dateOrder,
    now: Date.UTC(2024, 2, 10),
  };
  return new Mentions(parseHtml(html).text, vocabularyOf(language), context);
}
