import { expect, onTestFinished, test } from 'vitest';
import { startSampleWeb } from '../../../demo/sample-web.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';

test("a plain-text ad's location is its town, without the facts before it", async () => {
  const web = await startSampleWeb({ only: ['gazette'] });
  onTestFinished(() => web.close());
  const [url] = web.sites[0].listings()[0].pages;
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const { records } = (await loadExtractor()).extract({ source: url, url, bytes });
  const towns = [
    ...Buffer.from(bytes)
      .toString('latin1')
      .matchAll(/miles, \w+, ([^.]+)\./g),
  ].map(([, town]) => town);
  expect(records).toHaveLength(towns.length);
  const located = records.flatMap(({ fields }, at) => (fields.location ? [[fields.location, towns[at]]] : []));
  expect(located.length).toBeGreaterThan(2);
  for (const [found, town] of located) expect(found).toBe(town);
  for (const { fields } of records) expect(fields.description ?? '').not.toMatch(/^,/);
});
