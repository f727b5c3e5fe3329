import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { preferenceFault } from '../ontology/preference.ts';
import { readStereotypes } from '../ontology/read-stereotypes.ts';
import { learnedPreferences, withSignals } from './interests.ts';

const { domains } = await loadOntology();
const after = (events) => events.reduce(withSignals, []);

test('a new taste overtakes an old one', () => {
  const searches = (value, count) => Array(count).fill([{ attribute: 'make', value, weight: 1 }]);
  expect(learnedPreferences(after([...searches('Kia', 100), ...searches('Audi', 5)]))[0].value).toBe('Kia');
  expect(learnedPreferences(after([...searches('Kia', 100), ...searches('Audi', 25)]))[0].value).toBe('Audi');
});

test('one odd amount does not move the target', () => {
  const events = [9000, 10_000, 11_000, 10_000, 900_000].map((target) => [{ attribute: 'price', target, weight: 1 }]);
  expect(learnedPreferences(after(events))).toMatchObject([{ target: 10_000 }]);
});

test('sale prices neither move nor strengthen a target for rents', () => {
  const learned = (targets) => learnedPreferences(targets.map((target) => ({ attribute: 'price', target, weight: 1 })));
  expect(learned([700, 900, 1500, 250_000, 300_000])).toEqual(learned([700, 900, 1500]));
});

test('whatever happens, what is kept stays bounded and what is learned holds in the domain', () => {
  const signal = fc.oneof(
    fc.record({
      attribute: fc.constant('make'),
      value: fc.string({ minLength: 1 }),
      weight: fc.constantFrom(1, -1, 0.25),
    }),
    fc.record({ attribute: fc.constant('price'), target: fc.nat(), weight: fc.constantFrom(1, 0.25) }),
    fc.record({ attribute: fc.constant('price'), direction: fc.constantFrom('low', 'high'), weight: fc.constant(1) }),
  );
  const cars = domains.find(({ name }) => name === 'cars');
  fc.assert(
    fc.property(
      fc.array(fc.array(signal, { maxLength: 30, size: 'max' }), { maxLength: 60, size: 'max' }),
      (events) => {
        const interests = after(events);
        expect(interests.length).toBeLessThanOrEqual(300);
        const learned = learnedPreferences(interests);
        expect(learned.flatMap((preference) => preferenceFault(preference, cars) ?? [])).toEqual([]);
        expect(learned.filter(({ attribute }) => attribute === 'price').length).toBeLessThanOrEqual(1);
      },
    ),
    { seed: 11, numRuns: 40 },
  );
});

test.each(domains)('$name ships stereotypes, named in twenty languages', (domain) => {
  const stereotypes = readStereotypes(domain);
  expect(stereotypes.length).toBeGreaterThan(1);
  for (const { name } of stereotypes) expect(Object.keys(name)).toHaveLength(20);
});
