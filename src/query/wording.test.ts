import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { OPERATORS } from '../ontology/query-words.ts';
import { parseQuery } from './parse-query.ts';
import { LISTING_ATTRIBUTES, searchableAttributes } from './syntax.ts';
import { Wording } from './wording.ts';

const ontology = await loadOntology();
const LANGUAGES = 'ar cs de el en es fr id it ja ko nl pl pt ru tr uk vi zh-Hans zh-Hant'.split(' ');

test.each(LANGUAGES)('%s has every operator and message', (language) => {
  const { operators, attributes, messages } = ontology.language(language)!.query!;
  expect(Object.keys(operators)).toEqual(OPERATORS);
  expect(Object.keys(attributes)).toEqual(Object.keys(LISTING_ATTRIBUTES));
  const places = (texts: Record<string, string>) =>
    Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(places(messages)).toEqual(places(ontology.language('en')!.query!.messages));
});

test.each(LANGUAGES)(
  '%s has a name of its own for every built-in attribute and term, which a query accepts',
  (language) => {
    const gaps: string[] = [];
    for (const domain of ontology.domains) {
      const wording = new Wording(ontology, domain, language);
      const lexicon = domain.lexicon(language)!;
      const read = (text: string) => parseQuery(ontology, domain.name, text, { language }).condition;
      if (!lexicon.name) gaps.push(domain.name);
      for (const attribute of searchableAttributes(domain)) {
        const name = wording.attributeName(attribute);
        expect.soft(read(`has ${name}`), name).toEqual({ kind: 'has', attribute: attribute.name });
        if (!domain.attributes.includes(attribute)) continue;
        const words = lexicon.attributes[attribute.name];
        if (!words?.name) gaps.push(`${domain.name}.${attribute.name}`);
        for (const { id } of attribute.names ? [] : attribute.terms) {
          const term = wording.termName(attribute, id);
          const international = domain.lexicon('mul')?.attributes[attribute.name]?.labels?.[id];
          const own = [words?.labels?.[id], words?.terms[id]?.[0], international];
          if (term.includes('*') || !own.includes(term)) gaps.push(`${domain.name}.${attribute.name}.${id}`);
          expect.soft(read(`${name} = ${term}`), term).toMatchObject({ values: [{ value: id }] });
        }
      }
    }
    expect(gaps).toEqual([]);
  },
);

test('countries and languages have their names, and a language with no words falls back on English', () => {
  const cars = ontology.domains.find(({ name }) => name === 'cars');
  const greek = new Wording(ontology, cars, 'el-GR');
  expect([greek.termName('country', 'DE'), greek.termName('language', 'ja')]).toEqual(['Γερμανία', 'Ιαπωνικά']);
  expect(new Wording(ontology, cars, 'zh-TW').operator('xor')).toBe('異或');
  const swahili = new Wording(ontology, cars, 'sw');
  expect([swahili.attributeName('fuel'), swahili.operator('and')]).toEqual(['Fuel', 'AND']);
});
