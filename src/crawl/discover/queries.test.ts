import { expect, test } from 'vitest';
import { loadOntology } from '../../ontology/load.ts';
import { ontologyQueries, searchLanguages } from './queries.ts';

const { domains } = await loadOntology(['cars', 'homes', 'jobs']);

test('queries are the language’s own words, alone and narrowed', () => {
  const [alone, labelled, action, value] = ontologyQueries(domains[0], 'en', 4);
  expect(alone).toBe('used cars');
  expect(labelled).toMatch(/^used cars .*make/i);
  expect(action).toBe(`used cars ${domains[0].lexicon('en')!.actions[0]}`);
  expect(value).toBe('used cars Toyota');
  expect(ontologyQueries(domains[0], 'ja', 4).every((query) => query.startsWith('中古車'))).toBe(true);
  expect(ontologyQueries(domains[1], 'de', 4)[3]).toMatch(/^Immobilien .*miet/i);
});

test.each(domains)('every language of $name gives distinct queries without stems', (domain) => {
  expect(searchLanguages(domain)).toEqual(domain.languages.filter((tag) => tag !== 'mul'));
  for (const language of searchLanguages(domain)) {
    const queries = ontologyQueries(domain, language, 6);
    expect(new Set(queries).size).toBe(6);
    expect(queries.join()).not.toMatch(/\*|undefined/);
  }
});
