import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { DomainError } from './domain-error.ts';
import { loadOntology } from './load.ts';
import { readCatalog } from './read-catalog.ts';
import { readLanguage } from './read-language.ts';

type Files = Record<string, string | Uint8Array>;

const load = async (files: Files) => (await loadOntology([folderWith(files)])).domains[0]!;

const BOATS = `name: boats
attributes:
  length: { type: quantity, units: m }
  hull:
    type: term
    terms: { sail: [sloop, ketch], motor: }
`;

describe('built-in domains', () => {
  test('all but the abstract ones load by default', async () => {
    const names = (await loadOntology()).domains.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['cars', 'homes', 'jobs', 'laptops']));
    expect(names).not.toContain('common');
  });

  test('an attribute written again changes only the keys given', async () => {
    const [laptops] = (await loadOntology(['laptops', 'laptops'])).domains;
    expect(laptops).toMatchObject({
      parent: 'products',
      builtIn: true,
      schemaTypes: expect.arrayContaining(['Product']),
    });
    expect(laptops?.attributes.find(({ name }) => name === 'price')).toMatchObject({
      type: 'money',
      range: [20, 15000],
    });
  });

  test('an unknown or abstract name is refused', async () => {
    await expect(loadOntology(['carz'])).rejects.toThrow(/carz: is neither a folder .* \(cars, /);
    await expect(loadOntology(['common'])).rejects.toThrow(/is abstract/);
  });
});

describe("a user's domain", () => {
  test('gets defaults and a hierarchy of terms, and needs no title', async () => {
    const { attributes, builtIn } = await load({ 'domain.yaml': BOATS });
    expect(builtIn).toBe(false);
    expect(attributes[0]).toMatchObject({ units: ['m'], many: false, cardinality: { min: 0, max: 1 } });
    expect(attributes[1]?.terms).toEqual([
      { id: 'sail' },
      { id: 'sloop', parent: 'sail' },
      { id: 'ketch', parent: 'sail' },
      { id: 'motor' },
    ]);
  });

  test('inherits words after its own, and actions but not keywords', async () => {
    const domain = await load({
      'domain.yaml':
        'name: yachts\nextends: base\nattributes:\n  beam: { like: yachts.length }\n  hull: { terms: [motor] }\n  price: { like: common.price }',
      'lexicon/de.yaml': 'keywords: Yacht\nactions: Chartern\nattributes:\n  length: { keywords: [LüA, Länge] }',
      'base/domain.yaml': BOATS,
      'base/lexicon/de.yaml':
        'keywords: Boot\nactions: Anfragen\nattributes:\n  length: { keywords: [Länge, Maße] }\n  hull: { terms: { sail: Segel, motor: Motor } }',
    });
    const lexicon = domain.lexicon('de')!;
    expect(lexicon).toMatchObject({ keywords: ['Yacht'], actions: ['Chartern', 'Anfragen'] });
    expect(lexicon.attributes.length?.keywords).toEqual(['LüA', 'Länge', 'Maße']);
    expect(lexicon.attributes.beam?.keywords).toEqual(['LüA', 'Länge', 'Maße']);
    expect(lexicon.attributes.hull?.terms).toEqual({ motor: ['Motor'] });
    expect(domain.lexicon('fr')?.attributes.price?.keywords.length).toBeGreaterThan(0);
    expect(domain.lexicon('xx')).toBeUndefined();
  });

  test('an extension with no keywords of its own is about the same pages', async () => {
    const domain = await load({
      'domain.yaml': 'name: my-cars\nextends: cars\nattributes:\n  doors: { type: number }',
      'lexicon/en.yaml': 'attributes:\n  doors: { counters: doors }',
    });
    const [cars] = (await loadOntology(['cars'])).domains;
    for (const language of ['en', 'de']) {
      const { keywords, against } = cars.lexicon(language)!;
      expect(keywords.length).toBeGreaterThan(0);
      expect(domain.lexicon(language)).toMatchObject({ keywords, against });
    }
  });

  test('reads terms and spellings from files, and numbers as they are spelled', async () => {
    const domain = await load({
      'domain.yaml':
        'name: a\nattributes:\n  make: { type: term, names: true, terms: [X, Y] }\n  model: { type: term, within: make, terms: models.yml }',
      'models.yml': 'X: [007, 1.10]\nY: [007]',
      'spellings.yaml': '007: [1e3, null, ~]',
      'lexicon/mul.yaml': 'attributes:\n  model: { terms: spellings.yaml }',
    });
    expect(domain.attributes[1]?.terms).toEqual([
      { id: '007', parent: 'X' },
      { id: '1.10', parent: 'X' },
      { id: '007', parent: 'Y' },
    ]);
    expect(domain.lexicon('mul')?.attributes.model?.terms).toEqual({ '007': ['1e3', 'null', '~'] });
  });

  test.each<[string, (text: string) => string | Uint8Array]>([
    ['a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a capitalized type', (text) => text.replace('quantity', 'Quantity')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['a document marker and blank lines', (text) => `---\n\n${text}\n\n`],
  ])('may be saved with %s, under other file names', async (_, save) => {
    const words = 'keywords: [帆船]\nagainst:\n';
    const clean = await load({ 'domain.yaml': BOATS, 'lexicon/zh-Hans.yaml': words });
    const saved = await load({
      'Domain.YML': save(BOATS),
      'lexicon/ZH_hans.yml': save(words),
      'lexicon/._x.yaml': '\0',
    });
    expect(saved.attributes).toEqual(clean.attributes);
    expect(saved.lexicon('zh-Hans')).toEqual(clean.lexicon('zh-Hans'));
    expect(saved.lexicon('zh-Hans')?.keywords).toEqual(['帆船']);
  });
});

describe('an error gives file, line and cause', () => {
  test.each([
    ['  a: { type: text, colour: red }', /domain.yaml:7: attributes.a.colour: unknown key; the keys here are type, /],
    ['  a: { type: txt }', /:7: attributes.a.type: expected one of text, term/],
    ['  a: {}', /:7: attributes.a: needs a "type"/],
    ['  a:\n    type: text\n    cardinality: { min: 2, max: 1 }', /:9: .*min ≤ average ≤ max/],
    ['  a: { type: number, step: "0,5" }', /:7: .*expected a number/],
    ['  a: { type: quantity, units: [furlong] }', /:7: .*unknown unit "furlong"/],
    ['  a: { type: quantity, units: [kg, m] }', /:7: .*do not convert/],
    ['  a: { type: text, units: [kg] }', /:7: .*applies only to the type quantity/],
    ['  a: { type: term, terms: gone.yaml }', /:7: .*there is no file/],
    ['  a: { type: term, within: hull, terms: { raft: [x] } }', /:7: .*"raft" is not a term of "hull"/],
    ['  a: { type: money, recurs: { attribute: hull, value: rent } }', /:7: .*with the term "rent"/],
    ['  a: { like: common.nothing }', /:7: .*"common" has no attribute "nothing"/],
    ['  a: { like: boats.b }\n  b: { like: boats.a }', /:8: .*cycle/],
    ['extends: .', /:7: extends: .*cycle/],
    ['  hull: { type: text }', /:7: .*unique/],
    ['  Hull: { type: text }', /:7: .*differs from "hull" only in letter case/],
    ['  constructor: { type: text }', /:7: attributes.constructor: .*Choose another/],
    ['  a: { type: term, within: [hull] }', /:7: attributes.a.within: expected one value/],
    ['  a: { type: term, terms: &all [*all] }', /an alias holds itself/],
    ['\ta: b', /:7: .*[Tt]abs/],
  ])('in domain.yaml: %s', async (lines, message) => {
    const loading = load({ 'domain.yaml': BOATS + lines });
    await expect(loading).rejects.toThrow(message);
    await expect(loading).rejects.toBeInstanceOf(DomainError);
  });

  test.each([
    [
      'attributes:\n  mast: { keywords: Mast }',
      /de.yaml:2: attributes.mast: unknown attribute; boats has length, hull/,
    ],
    ['attributes:\n  hull:\n    terms:\n      raft: Floß', /de.yaml:4: .*unknown term/],
    ['attributes:\n  hull:\n    terms:\n      sail: [a: b]', /de.yaml:4: .*put quotes/],
    ['attributes:\n  length:\n    frames:\n      - extract: "(?<=a)b"', /de.yaml:4: .*RE2/],
    ['attributes:\n  length:\n    frames:\n      - context: a', /de.yaml:4: .*extract: is missing/],
    ['name: x\nkeywords: [*boot]', /de.yaml.*quotes/],
    [Buffer.from('name: x\nkeywords: Länge', 'latin1'), /de.yaml:2: is not UTF-8/],
  ])('in a lexicon: %s', async (content, message) => {
    await expect(load({ 'domain.yaml': BOATS, 'lexicon/de.yaml': content })).rejects.toThrow(message);
  });

  test('past a limit', async () => {
    const attributes = (count: number) =>
      Array.from({ length: count }, (_, at) => `  a${at}: { type: money }\n`).join('');
    const nested = (depth: number) => `  a: { type: term, terms: ${'['.repeat(depth)}b${']'.repeat(depth)} }`;
    await load({ 'domain.yaml': BOATS + attributes(247) + nested(50) });
    await expect(load({ 'domain.yaml': BOATS + attributes(249) })).rejects.toThrow(/250 attributes at most/);
    for (const depth of [300, 20_000])
      await expect(load({ 'domain.yaml': BOATS + nested(depth) })).rejects.toThrow(/:7: .*nested too deeply/);
    await expect(load({ 'domain.yaml': '#'.repeat(8 * 2 ** 20 + 1) })).rejects.toThrow(/limit of 8 MB/);
  });

  test('whatever word of its files is swapped for another', async () => {
    const lexicon =
      'keywords: [boat]\nattributes:\n  hull: { name: Hull, terms: { sail: [sails] }, labels: { motor: M } }';
    const pieces = `${BOATS}  cost: { like: common.price, range: [1, 9] }\n\0${lexicon}`.split(/([\w.]+)/);
    const words = pieces.filter((_, at) => at % 2);
    const odd = [
      '',
      'constructor',
      '__proto__',
      'HULL',
      '[]',
      '{}',
      '[a]',
      '{ a: b }',
      '*a',
      '!!binary YQ==',
      '1e999',
      'boats.hull',
      '"',
    ];
    const swaps = fc.tuple(fc.constantFrom(...words), fc.oneof(fc.constantFrom(...odd), fc.constantFrom(...words)));
    const property = fc.asyncProperty(swaps, async ([word, other]) => {
      const [definition, english] = pieces
        .map((piece) => (piece === word ? other : piece))
        .join('')
        .split('\0');
      const files = new Map([
        [resolve('boats/domain.yaml'), definition],
        [resolve('boats/lexicon/en.yaml'), english],
      ]);
      const error = await loadOntology(['boats'], files).then(
        () => undefined,
        (error) => error,
      );
      if (!error) return;
      expect(error).toBeInstanceOf(DomainError);
      expect(error.message).not.toMatch(/undefined|Invalid input|call stack/);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('in an empty or misnamed file', async () => {
    await expect(load({ 'domain.yaml': '' })).rejects.toThrow(/domain.yaml:1: name: is missing/);
    await expect(load({ 'domain.yaml': BOATS, 'lexicon/german.yaml': '' })).rejects.toThrow(
      /german.yaml: must be named after a language/,
    );
  });

  test('in a language, all at once', async () => {
    const catalog = await readCatalog();
    const file = join(folderWith({ 'xx.yaml': 'name: X\ncurrencies: { EURO: e }\nunits: { yard: yd }' }), 'xx.yaml');
    expect(() => readLanguage(file, 'xx', [], catalog)).toThrow(
      /xx.yaml:2: .*unknown currency.*\n.*xx.yaml:3: .*unknown unit/,
    );
  });
});
