import { expect, test } from 'vitest';
import { serve } from '../crawl/testing/site.ts';
import { loadOntology } from '../ontology/load.ts';
import { ExtractionService } from './extraction-service.ts';

const ontology = await loadOntology(['cars']);
const cars = ontology.domains[0];
const image = cars.attributes.find(({ type }) => type === 'image')!;
const ASKED = 'https://www.a.example/ad/1';

async function ask(answer: object | string, status = 200) {
  const server = await serve((_url, _request, response) => {
    const page = { language: 'en', domain: 'cars', records: [] };
    response.writeHead(status).end(typeof answer === 'string' ? answer : JSON.stringify({ ...page, ...answer }));
    return null;
  });
  const input = { source: ASKED, url: ASKED, bytes: Buffer.from('<p>') };
  return new ExtractionService(server.url, 'sesame').extract(input, { domains: ['cars'], isForced: false }, ontology);
}

test.each([
  ['https://a.example/ad/one', 'https://a.example/ad/one'],
  ['https://b.example/ad/1', ASKED],
  ['file:///ad/1', ASKED],
])('a page that the service places at %s is stored at %s', async (url, stored) => {
  expect((await ask({ url })).url).toBe(stored);
});

test('links and images that are not on the web are dropped', async () => {
  const script = 'javascript:alert(1)';
  const fields = { title: 'Golf', unknown: 1, [image.name]: image.many ? [script] : script };
  const { next, records } = await ask({ next: script, records: [{ url: script, fields }] });
  expect([next, records]).toEqual([undefined, [{ fields: { title: 'Golf' }, evidence: {} }]]);
});

test.each([
  ['page.language', { language: 'en_US' }],
  ['page.country', { country: 'Germany' }],
  ['price.currency', { records: [{ fields: { price: { amount: 1, currency: '€' } } }] }],
  ['price.period', { records: [{ fields: { price: { amount: 1, period: 'moon' } } }] }],
  ['place.latitude', { records: [{ fields: { place: { country: 'DE', latitude: '52' } } }] }],
  ['page: not JSON', '<html>'],
])('an answer is refused that is wrong at %s', async (place, answer) => {
  await expect(ask(answer)).rejects.toThrow(`wrong at ${place}`);
});

test.each([401, 422, 500])('a %i that quotes the token does not show it', async (status) => {
  await expect(ask('sesame is no token', status)).rejects.toThrow(`answered ${status}: *** is no token`);
});
