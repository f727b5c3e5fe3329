import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePage, MAX_PAGE_BYTES } from './decode.ts';
import { PageError } from './page-error.ts';

const join = (...parts: (string | Uint8Array)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (digits: string, times = 1) => Buffer.from(digits.repeat(times), 'hex');
/** "Продам " in windows-1251. */
const RUSSIAN = hex('cff0eee4e0ec20', 10);

test.each([
  ['windows-1252', '80', '€'],
  ['shift_jis', '92868cc38ed4', '中古車'],
  ['gbk', 'b6fecad6b3b5', '二手车'],
  ['big5', 'a4a4a56aa8ae', '中古車'],
  ['euc-kr', 'c1dfb0edc2f7', '중고차'],
  ['iso-2022-jp', '1b244243661b2842', '中'],
])('reads %s from any cue', (encoding, digits, text) => {
  const expected = { encoding, html: expect.stringContaining(text) };
  expect(
    decodePage({ bytes: join(`<!--${' '.repeat(5000)}--><meta charset="${encoding}">`, hex(digits)) }),
  ).toMatchObject(expected);
  for (const cue of ['declaredEncoding', 'encoding', 'defaultEncoding']) {
    expect(decodePage({ bytes: join('<p>', hex(digits), '</p>'), [cue]: encoding })).toMatchObject(expected);
  }
});

test('UTF-8 beats a stale declaration, wherever the file is cut', () => {
  const bytes = join('<meta charset="windows-1251">Цена 5 € 🚗');
  for (let end = 30; end <= bytes.length; end++) {
    expect(decodePage({ bytes: bytes.subarray(0, end), declaredEncoding: 'gbk' }).encoding).toBe('utf-8');
  }
});

test('a few stray bytes in UTF-8 are not fatal', () => {
  const { html } = decodePage({ bytes: join('<meta charset="koi8-r">Продам машину', hex('d0'), '... недорого') });
  expect(html).toContain('Продам машину\uFFFD... недорого');
});

test('a declaration of UTF-8 that the bytes refute is set aside', () => {
  expect(decodePage({ bytes: join('<meta charset="utf-8">5 ', hex('80'), ' pi', hex('e8'), 'ces') }).html).toContain(
    '5 € pièces',
  );
  expect(decodePage({ bytes: RUSSIAN, declaredEncoding: 'utf-8', defaultEncoding: 'windows-1251' }).html).toContain(
    'Продам',
  );
});

test("the user's choice beats valid UTF-8", () => {
  expect(decodePage({ bytes: join('é'), encoding: 'Latin1' })).toMatchObject({ html: 'Ã©', encoding: 'windows-1252' });
});

test('byte order marks and UTF-16', () => {
  const html = '<meta charset="gbk">Größe';
  const wide = () => Buffer.from(`\uFEFF${html}`, 'utf16le');
  expect(decodePage({ bytes: join(`\uFEFF${html}`) })).toMatchObject({ html, encoding: 'utf-8' });
  expect(decodePage({ bytes: wide() })).toMatchObject({ html, encoding: 'utf-16le' });
  expect(decodePage({ bytes: wide().swap16() })).toMatchObject({ html, encoding: 'utf-16be' });
  expect(decodePage({ bytes: Buffer.from('<p>a', 'utf16le'), declaredEncoding: 'utf-16' }).html).toBe('<p>a');
});

test.each([
  [{ bytes: join('') }, /empty/],
  [{ bytes: join('\uFEFF \r\n') }, /empty/],
  [{ bytes: gzipSync('<p>a page</p>') }, /binary/],
  [{ bytes: join('%PDF-1.7\n') }, /binary/],
  [{ bytes: Buffer.from('<p>a page</p>', 'utf16le') }, /binary.*--encoding/],
  [{ bytes: new Uint8Array(MAX_PAGE_BYTES + 1) }, /32 MB/],
  [{ bytes: join('a'), encoding: 'klingon' }, /--encoding "klingon" is not known/],
  [{ bytes: RUSSIAN }, /windows-1252 \(none is declared.*--encoding/],
  [{ bytes: RUSSIAN, declaredEncoding: 'utf-8' }, /declares UTF-8.*--encoding/],
  [{ bytes: RUSSIAN, encoding: 'utf-8' }, /not readable as utf-8/],
  [{ bytes: RUSSIAN, declaredEncoding: 'iso-2022-kr' }, /--encoding/],
])('refusal %#', (page, message) => {
  expect(() => decodePage(page)).toThrow(message);
});

test('any bytes give text or a PageError', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ maxLength: 200 }),
      fc.constantFrom(undefined, 'utf-16', 'gbk', 'nonsense'),
      (bytes, declaredEncoding) => {
        try {
          return decodePage({ bytes, declaredEncoding }).html.length > 0;
        } catch (error) {
          return error instanceof PageError;
        }
      },
    ),
    { seed: 1 },
  );
});
