import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../testing/folders.ts';
import { loadOntology } from '../../ontology/load.ts';
import { Store } from '../../store/store.ts';
import { AD, seen } from '../../store/testing/seen-pages.ts';
import { startTestServer } from '../testing/server.ts';

const BOATS = {
  'boats/domain.yaml': `name: boats
attributes:
  # The sails
  rig: { type: term, terms: [sloop, ketch] }
  sail: { type: term, within: rig, terms: { sloop: [jib] } }
  price: { like: common.price }
`,
  'boats/lexicon/de.yaml':
    'attributes:\n  rig:\n    terms: { sloop: Slup, ketch: Ketsch } # Takelung\n  price: { name: Kaufpreis }\n',
  'boats/stereotypes.yaml':
    'racer:\n  preferences:\n    - { attribute: rig, value: ketch }\n    - { attribute: price, direction: low }\n',
};

async function start(files = {}) {
  const root = folderWith({ ...BOATS, ...files });
  const server = await startTestServer([], { domains: [join(root, 'boats')], domainsFolder: join(root, 'made') });
  onTestFinished(() => server.close());
  return {
    ...server,
    root,
    read: (file: string) => readFileSync(join(root, file), 'utf8'),
    draft: async (body, name = 'boats') => (await server.ask(`/api/editor/${name}/draft`, 'POST', body)).body,
    save: (changes, name = 'boats') => server.ask(`/api/editor/${name}`, 'PUT', { changes }),
  };
}

test('the lexicons and stereotypes follow an attribute that is renamed or removed', async () => {
  const { draft, save, read } = await start();
  const definition = { type: 'term', terms: ['sloop', 'yawl'] };
  const renamed = await draft({ edit: { kind: 'attribute', was: 'rig', name: 'rigging', definition } });
  const { changes } = await draft({
    changes: renamed.changes,
    edit: { kind: 'attribute', was: 'price', name: 'price' },
  });
  expect((await save(changes)).status).toBe(204);
  expect(read('boats/domain.yaml')).toContain(
    '# The sails\n  rigging: { type: term, terms: [sloop, yawl] }\n  sail: { type: term, within: rigging,',
  );
  expect(read('boats/lexicon/de.yaml')).toBe(
    'attributes:\n  rigging:\n    terms: { sloop: Slup, yawl: Ketsch } # Takelung\n',
  );
  expect(read('boats/stereotypes.yaml')).toBe('racer:\n  preferences:\n    - { attribute: rigging, value: yawl }\n');
});

test('several terms are renamed at once, and one that takes the name of another joins it', async () => {
  const { draft } = await start({
    'boats/domain.yaml': 'name: boats\nattributes:\n  rig: { type: term, terms: [sloop, slup, ketsch, jolle] }\n',
    'boats/lexicon/de.yaml':
      'attributes:\n  rig:\n    terms: { sloop: Sloop, slup: Slup, ketsch: Ketsch, jolle: Jolle }\n',
    'boats/stereotypes.yaml': '',
  });
  const definition = { type: 'term', terms: ['sloop', 'sloop', 'ketch', 'dinghy'] };
  const { changes } = await draft({ edit: { kind: 'attribute', was: 'rig', name: 'rig', definition } });
  expect(changes['domain.yaml'].text).toContain('[sloop, ketch, dinghy]');
  expect(changes['lexicon/de.yaml'].text).toContain('{ sloop: [Sloop, Slup], ketch: Ketsch, dinghy: Jolle }');
});

test('a domain that is imported or edited while the server runs is served', async () => {
  const { ask, root, db } = await start({
    'tents/domain.yaml': 'name: tents\nattributes:\n  title: { like: common.title }\n',
  });
  const attributesOf = async (name: string) =>
    (await ask(`/api/domains/${name}`)).body.attributes?.map((one) => one.name);
  expect(await attributesOf('tents')).toBeUndefined();
  const store = await Store.open(db);
  await store
    .add([seen([[AD, { title: 'Dome' }]], { domain: 'tents' })], await loadOntology([join(root, 'tents')]))
    .finally(() => store.close());
  await expect.poll(() => attributesOf('tents'), { timeout: 20_000 }).toContain('title');
  appendFileSync(join(root, 'tents/domain.yaml'), '  berths: { type: number }\n');
  await expect.poll(() => attributesOf('tents'), { timeout: 20_000 }).toContain('berths');
});

test('so is an edit to a domain that another extends, a definition named by its file, and new training', async () => {
  const root = folderWith({
    'craft/domain.yaml': 'name: craft\nattributes:\n  title: { like: common.title }\n',
    'ships/domain.yaml': 'name: ships\nextends: ../craft\n',
    'yachts/domain.yaml': 'name: yachts\nextends: ../ships\n',
  });
  const { ask, url, close } = await startTestServer([], { domains: [join(root, 'yachts/domain.yaml')] });
  onTestFinished(close);
  const attributes = async () => (await ask('/api/domains/yachts')).body.attributes.map((one) => one.name);
  const extract = () => fetch(new URL('/api/extract?as=yachts', url), { method: 'POST', body: '<h1>Yacht</h1>' });
  expect(await attributes()).not.toContain('masts');
  appendFileSync(join(root, 'craft/domain.yaml'), '  masts: { type: number }\n');
  await expect.poll(attributes, { timeout: 20_000 }).toContain('masts');

  expect((await extract()).status).toBe(200);
  writeFileSync(join(root, 'yachts/trained.json'), '{}');
  await expect.poll(async () => (await extract()).text(), { timeout: 20_000 }).toContain('trained.json is damaged');
});

test('a new term is spelled, whether it is typed in or comes from a page', async () => {
  const { draft } = await start({
    'boats/domain.yaml':
      'name: boats\nattributes:\n  rig: { type: term, terms: [sloop, ketch] }\n  yard: { type: term, names: true, terms: yards.yaml }\n  price: { like: common.price }\n',
    'boats/yards.yaml': '# Yards\n[Alder, Birch]\n',
  });
  let changes = {};
  for (const edit of [
    { kind: 'attribute', was: 'rig', name: 'rig', definition: { type: 'term', terms: ['sloop', 'ketch', 'Jolle'] } },
    { kind: 'term', attribute: 'rig', language: 'de', spelling: 'Gaffel Kutter' },
    { kind: 'term', attribute: 'yard', language: 'de', spelling: 'Esche & Sohn' },
  ])
    ({ changes } = await draft({ changes, edit }));
  expect(changes['domain.yaml'].text).toContain('[sloop, ketch, Jolle, gaffel-kutter]');
  expect(changes['lexicon/de.yaml'].text).toContain('Jolle: [Jolle], gaffel-kutter: [Gaffel Kutter]');
  expect(changes['yards.yaml'].text).toBe('# Yards\n[Esche & Sohn, Alder, Birch]\n');
});

test('stored listings outlast an attribute whose type changes or that is removed', async () => {
  const root = folderWith({ 'boats/domain.yaml': 'name: boats\nextends: cars\n' });
  const server = await startTestServer(['samples/pages/cars-en.html'], { domains: [join(root, 'boats')] });
  onTestFinished(() => server.close());
  async function listingsWith(definition: string) {
    const { version } = (await server.ask('/api/editor/boats/draft', 'POST', {})).body.file;
    await server.ask('/api/editor/boats', 'PUT', {
      changes: { 'domain.yaml': { text: `name: boats\n${definition}`, version } },
    });
    return (await server.ask('/api/search/boats')).body.listings;
  }
  const stored = await listingsWith('extends: cars');
  const other =
    'attributes: { price: { type: date }, make: { type: money }, year: { type: quantity, units: m }, mileage: { type: text } }';
  expect(await listingsWith(other)).toHaveLength(stored.length);
  expect(await listingsWith('extends: cars')).toEqual(stored);
});

test('what is not valid, or lies outside the folder, is not written', async () => {
  const { draft, save, root, ask } = await start();
  const before = readdirSync(root, { recursive: true });
  const { version } = (await draft({})).file;
  const refusal = async (file: string, text: string) => (await save({ [file]: { text, version } })).body.error;
  expect(await refusal('domain.yaml', 'name: boats\nattributes:\n  a: { type: colour }')).toMatch(/^domain.yaml:3: /);
  expect(await refusal('domain.yaml', BOATS['boats/domain.yaml'].replace('boats', 'ships'))).toContain(
    'keeps that name',
  );
  for (const file of ['../out.yaml', join(root, 'out.yaml'), 'lexicon/../../out.yaml', 'run.sh'])
    expect(await refusal(file, 'a: b')).toContain('not the name of a YAML file');
  for (const name of ['..', 'cars', 'common', 'Boats'])
    expect((await ask('/api/editor', 'POST', { name })).status).toBe(400);
  expect(readdirSync(root, { recursive: true })).toEqual(before);
});

test('a built-in domain is copied at its first save', async () => {
  const { draft, save, read, ask } = await start();
  const shipped = readFileSync('domains/stocks/lexicon/en.yaml', 'utf8');
  const { changes, access } = await draft(
    { edit: { kind: 'words', language: 'en', path: ['name'], words: ['Equities'] } },
    'stocks',
  );
  expect([access, (await save(changes, 'stocks')).status]).toEqual(['copy', 204]);
  expect(read('made/stocks/lexicon/en.yaml')).toBe(shipped.replace(/^name: .*/m, 'name: Equities'));
  expect(readFileSync('domains/stocks/lexicon/en.yaml', 'utf8')).toBe(shipped);
  expect((await ask('/api/domains/stocks')).body.label).toBe('Equities');
});

test('a broken domain harms no stored listing, and can be mended', async () => {
  const good = 'name: boats\nextends: cars\n';
  const root = folderWith({ 'boats/domain.yaml': good });
  const options = { domains: [join(root, 'boats')], db: join(root, 'store.sqlite') };
  const listings = async (server) =>
    (await server.ask('/api/search/boats')).body.listings.map(({ id, fields }) => [id, fields]);
  const first = await startTestServer(['samples/pages/cars-en.html'], options);
  const stored = await listings(first).finally(first.close);
  expect(stored.length).toBeGreaterThan(2);

  writeFileSync(join(root, 'boats/domain.yaml'), `${good}attributes:\n  price: { type: mony }\n`);
  const server = await startTestServer([], { db: options.db, domainsFolder: root });
  onTestFinished(() => server.close());
  const { problems, file } = (await server.ask('/api/editor/boats/draft', 'POST', {})).body;
  expect(problems).toMatchObject([{ file: 'domain.yaml', line: 4, cause: expect.stringContaining('money') }]);
  await server.ask('/api/editor/boats', 'PUT', { changes: { 'domain.yaml': { text: good, version: file.version } } });
  expect(await listings(server)).toEqual(stored);
});

test('a pattern that is too slow ends the preview with its cause', async () => {
  const { ask } = await start({ 'boats/lexicon/en.yaml': "attributes: { rig: { frames: [{ extract: 'a*b|a' }] } }" });
  const html = `<h1>Sloop for sale</h1><p>€9,000<p>${'a'.repeat(400_000)}`;
  expect(await ask('/api/editor/boats/preview', 'POST', { page: { html } })).toMatchObject({
    status: 422,
    body: { error: expect.stringContaining('a*b|a is too slow') },
  });
});
