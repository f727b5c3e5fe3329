import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadGazetteer } from '../ontology/gazetteer.ts';
import { findPlaces, resolvePlace } from './places.ts';

const gazetteer = loadGazetteer();

test.each(['München', 'MUENCHEN', 'Mu\u0308nchen', 'munich', '慕尼黑', 'Мюнхен', 'ミュンヘン', '뮌헨'])(
  '%s is Munich',
  (text) => {
    expect(resolvePlace(text, undefined, gazetteer)).toEqual({
      city: 'Munich',
      region: 'Bavaria',
      country: 'DE',
      latitude: 48.137,
      longitude: 11.575,
    });
  },
);

test.each([
  ['50667 Köln-Altstadt', 'DE', 'Cologne/North Rhine-Westphalia/DE'],
  ['Kreuzberg, Berlin', 'DE', 'Berlin/Berlin/DE'],
  ['Bayern', 'DE', '/Bavaria/DE'],
  ['Hamburg, Kiel, Bremen', 'DE', '//DE'],
  ['London', 'CA', 'London/Ontario/CA'],
  ['Paris', 'US', 'Paris/Île-de-France/FR'],
  ['Paris, TX', 'US', 'Paris/Texas/US'],
  ['Berlin, DE', 'US', 'Berlin/Berlin/DE'],
  ['Berlin, Ohio', 'US', '/Ohio/US'],
  ['Washington, DC', 'US', 'Washington/District of Columbia/US'],
  ['Albany, New York', 'US', 'Albany/New York/US'],
  ['Tbilisi, Georgia', 'US', 'Tbilisi/Tbilisi/GE'],
  ['Getafe, Madrid', 'ES', 'Getafe/Madrid/ES'],
  ['London Road, Leicester', 'GB', 'Leicester/England/GB'],
  ['Via Roma 5, Bergamo', 'IT', 'Bergamo/Lombardy/IT'],
  ['Московская обл., Химки', 'RU', 'Khimki/Moscow Oblast/RU'],
  ['東京都足立区千住１丁目', 'JP', 'Tokyo/Tokyo/JP'],
  ['大阪府吹田市', 'JP', 'Suita/Osaka/JP'],
  ['上海市黄浦区南京东路', 'CN', 'Shanghai/Shanghai/CN'],
  ['北京朝阳区', 'CN', 'Beijing/Beijing/CN'],
  ['臺北市大安區', 'TW', 'Taipei//TW'],
  ['경기 수원시', 'KR', 'Suwon/Gyeonggi/KR'],
  ['ΘΕΣΣΑΛΟΝΙΚΗ', 'GR', 'Thessaloniki/Central Macedonia/GR'],
  ['الرياض', 'SA', 'Riyadh/Riyadh/SA'],
])('%s on a page from %s', (text, country, expected) => {
  const place = resolvePlace(text, country, gazetteer);
  expect([place?.city, place?.region, place?.country].join('/')).toBe(expected);
});

test.each([
  ['Springfield', 'US'],
  ['Remote', 'US'],
  ['Rue de Genève 12', 'CH'],
  ['12 Oxford Street', 'GB'],
  ['中山三路', 'CN'],
  ['France, Germany', 'US'],
  ['', 'US'],
])('%j is left out', (text, country) => expect(resolvePlace(text, country, gazetteer)).toBeUndefined());

test.each([
  ['A nice flat in Nice, France', 'FR', ['Nice city local', 'France country local']],
  ['Frankfurt am Main - Wien', 'DE', ['Frankfurt am Main city local', 'Wien city abroad']],
  ['Salem, OR', 'US', ['Salem city local', 'OR region local']],
  ['SUV OR VAN', 'US', []],
  ['成都-高新区', 'CN', ['成都 city local']],
  ['경기 수원시', 'KR', ['경기 region local', '수원시 city local']],
  ['고양이', 'KR', []],
])('finds the places in %s', (text, country, expected) => {
  const found = findPlaces(text, country, gazetteer);
  expect(
    found.map(({ start, end, level, local }) => `${text.slice(start, end)} ${level} ${local ? 'local' : 'abroad'}`),
  ).toEqual(expected);
});

test('mentions are in order and inside the text', () => {
  const piece = fc.oneof(
    fc.constantFrom('Paris', 'New', 'York', '東京', '서울', ' ', '-', ', ', 'St.'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      const bounds = [0, ...findPlaces(text, 'US', gazetteer).flatMap(({ start, end }) => [start, end]), text.length];
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      expect(resolvePlace(text, 'US', gazetteer)?.country ?? 'US').toMatch(/^[A-Z]{2}$/);
    }),
    { seed: 1 },
  );
});
