import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../testing/folders.ts';
import { ChatModel } from './chat-model.ts';
import { Cldr } from './cldr.ts';
import { FreeDict } from './freedict.ts';
import { glossaryColumn } from './glossary.ts';
import { LibreTranslate } from './libretranslate.ts';
import { OpenCc } from './opencc.ts';
import { translateDomain } from './translate-domain.ts';
import type { Phrase, Translator } from './translator.ts';
import { defaultTranslators } from './translators.ts';
import { ShippedVocabulary } from './vocabulary.ts';

const KEY = 'secret-key-123';
const GERMAN = { saddle: 'Sattel', stirrup: 'Steigbügel' };
const phrase = (text: string, more: Partial<Phrase> = {}): Phrase => ({
  text,
  kind: 'value',
  domain: 'Things',
  ...more,
});

async function mock(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ path: request.url, headers: request.headers, body: body && JSON.parse(body) });
    const [status, reply, headers = {}] = answer(requests.at(-1), requests.length);
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, key: KEY, retryDelayMs: 1, requests };
}

function libreTranslate({ path, body }) {
  const codes = ['en', 'de', 'zt'];
  if (path === '/languages') return [200, codes.map((code) => ({ code, name: code, targets: codes }))];
  if (body.api_key !== KEY) return [403, { error: 'Invalid API key' }];
  if (!codes.includes(body.target)) return [400, { error: `${body.target} is not supported` }];
  return [200, { translatedText: body.q.map((word) => (Object.hasOwn(GERMAN, word) ? GERMAN[word] : '')) }];
}

const completion = (content) => [200, { choices: [{ index: 0, message: { role: 'assistant', content } }] }];

function chatModel({ path, headers, body }) {
  if (path !== '/v1/chat/completions') return [404, { error: { message: 'Not found' } }];
  if (headers.authorization !== `Bearer ${KEY}`)
    return [401, { error: { message: `Incorrect key: ${headers.authorization}` } }];
  const known = body.messages[0].content.includes('into German') ? GERMAN : {};
  const asked = Object.entries<Phrase>(JSON.parse(body.messages[1].content));
  return completion(
    JSON.stringify(
      Object.fromEntries(asked.map(([id, { text }]) => [id, Object.hasOwn(known, text) ? [known[text]] : []])),
    ),
  );
}

async function chat(answer, options = {}) {
  const server = await mock(answer);
  return new ChatModel({ ...server, url: `${server.url}/v1/`, ...options });
}

const CASES: [string, () => Promise<Translator>, string, string, [string, string][]][] = [
  [
    'vocabulary',
    async () => new ShippedVocabulary(),
    'en',
    'de',
    [
      ['steel', 'Stahl'],
      ['Petrol', 'Benzin'],
    ],
  ],
  [
    'CLDR',
    async () => new Cldr(),
    'en',
    'de',
    [
      ['Italy', 'Italien'],
      ['gallons', 'Gallone'],
    ],
  ],
  [
    'OpenCC',
    async () => new OpenCc(),
    'zh-Hans',
    'zh-Hant',
    [
      ['软件', '軟體'],
      ['马鞍', '馬鞍'],
    ],
  ],
  [
    "Debian's FreeDict",
    async () => new FreeDict(),
    'en',
    'fr',
    [
      ['Saddle', 'selle'],
      ['sadness', 'affliction'],
    ],
  ],
  ['LibreTranslate', async () => new LibreTranslate(await mock(libreTranslate)), 'en', 'de', Object.entries(GERMAN)],
  ['a chat model', () => chat(chatModel), 'en', 'de', Object.entries(GERMAN)],
];

describe.each(CASES)('%s', (name, make, from, to, pairs) => {
  test('gives a list for each of many phrases, in order', async () => {
    const many = Array.from({ length: 61 }, (_, index) => pairs[index % 2]);
    const lists = await (await make()).translate(
      many.map(([word]) => phrase(word)),
      from,
      to,
    );
    expect(lists.map(([first]) => first)).toEqual(many.map(([, word]) => word));
  });

  test('gives empty lists for what it does not know', async () => {
    const translator = await make();
    expect(await translator.translate([], from, to)).toEqual([]);
    expect(await translator.translate([phrase(pairs[0][0])], from, 'tlh')).toEqual([[]]);
    const odd = ['xqzzy', '__proto__', '"', '.*'];
    const lists = await translator.translate(
      odd.map((word) => phrase(word)),
      from,
      to,
    );
    expect(lists).toEqual(odd.map((word) => (name === 'OpenCC' ? [word] : [])));
  });
});

describe('the shipped vocabulary', () => {
  const first = async (text: string, more: Partial<Phrase>, from = 'en', to = 'de') =>
    (await new ShippedVocabulary().translate([phrase(text, more)], from, to))[0];

  test("takes a domain's sense of a word only under that domain's label", async () => {
    expect(await first('leather', { attribute: 'Material' })).toEqual(['Leder']);
    expect(await first('saloon', { attribute: 'Body type' })).toContain('Limousine');
    expect(await first('saloon', { attribute: 'Room' })).toEqual([]);
    expect(await first('type', { kind: 'label', attribute: 'Type' })).toEqual(['Typ', 'Art']);
  });

  test('works between any two languages, and transcribes names', async () => {
    expect(await first('Breite', { kind: 'label' }, 'de', 'zh-Hant')).toEqual(['寬度']);
    expect(await first('Honda', { kind: 'name' }, 'en', 'ja')).toEqual(['ホンダ']);
  });

  test('has a word in each cell of its glossary', async () => {
    for (const language of 'ar cs de el en es fr id it ja ko nl pl pt ru tr uk vi zh-Hans'.split(' ')) {
      const column = await glossaryColumn(language);
      expect([column.length > 100, column.flat().includes('')], language).toEqual([true, false]);
    }
  });
});

test("FreeDict's notes, verbs and senses of other fields are left out", async () => {
  const articles = [
    'saddle /s/ <v>\nsatteln\n',
    'saddle /s/ <n>\n1. Joch <neut> 2.\npass\n2. Sattel <masc> [sport] , Sitz (m)\nseat of a bicycle\n',
  ];
  const folder = folderWith({
    'freedict-eng-deu.dict': articles.join(''),
    'freedict-eng-deu.index': 'saddle\tA\tX\nsaddle\tX\tBc\n',
  });
  expect(await new FreeDict(folder).translate([phrase('saddle', { domain: 'Bicycles' })], 'en', 'de')).toEqual([
    ['Sattel', 'Sitz'],
  ]);
  writeFileSync(join(folder, 'freedict-eng-ita.index'), '');
  await expect(new FreeDict(folder).translate([phrase('saddle')], 'en', 'it')).rejects.toThrow('cannot be read');
});

describe('a service', () => {
  const ask = (translator: Translator) => translator.translate([phrase('saddle')], 'en', 'de');

  test('is asked again after 429, and by its own code for Chinese', async () => {
    const server = await mock((request, count) =>
      count === 2 ? [429, { error: 'Slowdown' }] : libreTranslate(request),
    );
    await new LibreTranslate(server).translate(
      [phrase('saddle'), phrase('Triumph', { kind: 'name' })],
      'en',
      'zh-Hant',
    );
    expect(server.requests.slice(1).map(({ body }) => [body.q, body.target])).toEqual(
      Array(2).fill([['saddle'], 'zt']),
    );
  });

  test('is not followed elsewhere', async () => {
    const elsewhere = await mock(chatModel);
    await expect(ask(await chat(() => [307, {}, { location: elsewhere.url }]))).rejects.toThrow('answered 307');
    expect(elsewhere.requests).toEqual([]);
  });

  test('may put thoughts and a fence around its JSON', async () => {
    expect(await ask(await chat(() => completion('<think>{x}</think>```json\n{"0": "Sattel"}\n```')))).toEqual([
      ['Sattel'],
    ]);
  });

  test.each(['Sure! Sattel.', '{"1": ["Sattel"]}', '{"0": [7]}', '{}', null])(
    'that answers %s is refused',
    async (content) => {
      await expect(ask(await chat(() => completion(content)))).rejects.toThrow('does not answer with the JSON');
    },
  );

  test('that gives too few translations is refused', async () => {
    const server = await mock((request) => (request.body ? [200, { translatedText: [] }] : libreTranslate(request)));
    await expect(ask(new LibreTranslate(server))).rejects.toThrow('does not answer as its API says');
  });

  test('that refuses the key is given up, and the key is neither shown nor written', async () => {
    const folder = folderWith({
      'domain.yaml': 'name: tack\nattributes: { part: { type: term, terms: [saddle, steel] } }',
      'lexicon/en.yaml': 'name: Tack',
    });
    const [model, libre] = [await mock(chatModel), await mock(libreTranslate)];
    const env = { POLYGLEAN_OPENAI_KEY: 'secret-wrong', POLYGLEAN_LIBRETRANSLATE_KEY: KEY };
    const translators = defaultTranslators(
      { openai: `${model.url}/v1`, libretranslate: libre.url, freedict: false },
      env,
    );
    const report = await translateDomain(folder, { to: ['de', 'fr'], translators });
    expect(report.failures).toEqual([`The model at ${model.url} answered 401: Incorrect key: Bearer …`]);
    const written = readdirSync(join(folder, 'lexicon')).map((file) =>
      readFileSync(join(folder, 'lexicon', file), 'utf8'),
    );
    expect(written[0]).toMatch(
      /saddle: \[Sattel\] # machine-made: LibreTranslate.*\n.*steel: \[Stahl\] # machine-made: vocabulary/,
    );
    expect(written.join()).not.toContain('secret');
  });
});
