import { expect, test } from 'vitest';
import { compileGlob } from './glob.ts';
import { readSeedFile } from './seed-file.ts';
import { readSeed } from './seeds.ts';
import { readSitemap } from './sitemap.ts';

test.each([
  ['cars.example', 'https://cars.example/', true],
  [' WWW.Cars.example/used?a=1#top ', 'https://www.cars.example/used?a=1', true],
  ['cars.example:8080/a', 'http://cars.example:8080/a', false],
  ['localhost:3000', 'http://localhost:3000/', false],
  ['HTTP://cars.example/#/list', 'http://cars.example/#/list', false],
])('the seed %j is %s', (typed, href, mayBeHttp) => {
  const seed = readSeed(typed);
  expect([seed.url.href, seed.mayBeHttp]).toEqual([href, mayBeHttp]);
});

test.each(['seeds.txt', 'cars', '12.5', 'ftp://cars.example', 'me@cars.example', './cars.example'])(
  '%j is no seed',
  (typed) => {
    expect(() => readSeed(typed)).toThrow('neither a web address nor a file');
  },
);

test('a password in a seed is refused and not repeated', () => {
  expect(() => readSeed('https://me:hunter2@cars.example/')).toThrow(/^(?!.*hunter2).*password/);
});

const [A, B] = ['https://a.example/ad?id=1,2', 'b.example/ü'];

test.each([
  ['list.txt', `# mine\n${A}\n\n  ${B}  # later\n`],
  ['list.txt', `\ufeff${A}\r\n${B}\r\n`],
  ['list.txt', Buffer.from(`\ufeff${A}\r${B}`, 'utf16le')],
  ['list.txt', Buffer.from(`${A}\n${B}`, 'latin1')],
  ['list.csv', `URL\n"${A}"\n${B}\n`],
  ['list.csv', `My watchlist,,\n\nName,URL,Price\n"Golf, ""GTI""\nred","${A}",12.5\n,,\nshop.example,${B},\n`],
  ['list.csv', `sep=;\nLink;Preis\n${A};1,5\n${B};2\n`],
  ['list.txt', `Name\tLink\nGolf\t${A}\nPolo\t${B}\n`],
])('%s with %j gives its addresses', (name, content) => {
  expect(readSeedFile(Buffer.from(content), name)).toEqual([A, B]);
});

test.each([
  [`${A}\nhttp://\n`, 'list.txt:2'],
  ['nothing here', 'holds no web address'],
  ['PK\x03\x04', 'Save it as CSV'],
])('the file %j is refused', (content, message) => {
  expect(() => readSeedFile(Buffer.from(content), 'list.txt')).toThrow(message);
});

test.each([
  ['/cars/*', true],
  ['**/köln/**', true],
  ['*?page=*', true],
  ['https://a.example/cars/*', true],
  ['a.example/*', true],
  ['/Cars', true],
  ['/köln/*', false],
  ['*/cars', false],
  ['*page=2*2', false],
])('the glob %s matches: %s', (glob, matches) => {
  expect(compileGlob(glob)(new URL('https://a.example/cars/köln/?page=2'))).toBe(matches);
});

test.each([
  `\ufeff<?xml version="1.0"?><urlset><url><loc>\n http://a.example/?a=1&b=2 </loc><image:image><image:loc>x</image:loc></image:image></url></urlset>`,
  '<s:urlset><s:url><s:loc><![CDATA[http://a.example/?a=1&b=2]]></s:loc></s:url>',
  Buffer.from('\ufeff<urlset><url><loc>http://a.example/?a=1&amp;b=2</loc></url></urlset>', 'utf16le'),
  '\ufeffhttp://a.example/?a=1&b=2\r\n',
])('the sitemap %j is read', (content) => {
  expect(readSitemap(Buffer.from(content))).toEqual({ pages: ['http://a.example/?a=1&b=2'], sitemaps: [] });
});
