import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, type Harvest } from './evaluate.ts';
import type { Verdict } from './types.ts';

const site = (name: string, outcome: Verdict['outcome'], language?: string): Verdict => ({
  site: name,
  url: `https://${name}/`,
  outcome,
  language,
  pages: 1,
});

test('scores forms and start points against the pool, and combines them for each language', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => site(name, 'fit', 'en'));
  const german = site('d', 'fit', 'de');
  const noise = ['x', 'y', 'z'].map((name) => site(name, 'unfit', 'en'));
  const { forms, startPoints, best } = evaluate([
    { form: 'directory', name: 'wide', verdicts: [a, b, german, ...noise] },
    { form: 'search', name: 'used cars', language: 'en', verdicts: [a, b] },
    { form: 'search', name: 'cars', language: 'en', verdicts: [b, c, site('dead', 'unknown')] },
    { form: 'similar', name: 'seed', verdicts: [], error: 'it answers 404' },
  ]);
  expect(forms).toEqual([
    { form: 'directory', sites: 6, fit: 3, precision: 0.5, recall: 0.75, fMeasure: 0.6 },
    { form: 'search', sites: 4, fit: 3, precision: 0.75, recall: 0.75, fMeasure: 0.75 },
    { form: 'similar', sites: 0, fit: 0, precision: 0, recall: 0, fMeasure: 0 },
  ]);
  expect(startPoints[1]).toMatchObject({ name: 'used cars', precision: 1, recall: 0.5 });
  expect(best).toMatchObject([
    { language: 'de', startPoints: [{ name: 'wide' }], fMeasure: 1 },
    { language: 'en', startPoints: [{ name: 'used cars' }, { name: 'cars' }], precision: 0.75, recall: 1 },
  ]);
});

test('the best combination is as good as any subset of the start points', () => {
  const sites = Array.from({ length: 24 }, (_, index) => site(`s${index}`, index % 3 ? 'unfit' : 'fit', 'en'));
  const property = fc.property(
    fc.array(fc.subarray(sites, { maxLength: 9 }), { minLength: 1, maxLength: 8 }),
    (lists) => {
      const harvests = lists.map((verdicts, index): Harvest => ({ form: 'search', name: String(index), verdicts }));
      const fitIn = (some: Verdict[]) => new Set(some.filter(({ outcome }) => outcome === 'fit')).size;
      const measures = Array.from({ length: 2 ** lists.length }, (_, mask) => {
        const returned = lists.filter((_, index) => mask & (1 << index)).flat();
        const [precision, recall] = [fitIn(returned) / new Set(returned).size, fitIn(returned) / fitIn(lists.flat())];
        return (2 * precision * recall) / (precision + recall) || 0;
      });
      expect(evaluate(harvests).best[0]?.fMeasure ?? 0).toBeCloseTo(Math.max(...measures), 10);
    },
  );
  fc.assert(property, { seed: 31, numRuns: 150 });
});
