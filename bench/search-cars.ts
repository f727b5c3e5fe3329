/** Invented car ads with the skew of real ones: a few makes, cities and words are common, and most are rare. */

import { Random, times } from '../demo/random.ts';
import { DAY_MS } from '../src/common/days.ts';
import type { Fields } from '../src/extract/types.ts';
import type { Domain } from '../src/ontology/types.ts';
import type { ListingFacts } from '../src/store/listing.ts';

const characters = (first: number, count: number): string[] => times(count, (at) => String.fromCharCode(first + at));
const syllables = (starts: string, ends: string): string[] => [...starts].flatMap((a) => [...ends].map((b) => a + b));

/** Low numbers are much likelier than high ones: Zipf's law. */
const skewed = (random: Random, count: number): number => Math.floor((count + 1) ** random.next()) - 1;
const common = <Item>(random: Random, items: Item[]): Item => items[skewed(random, items.length)]!;

function wordsOf(commonest: string, parts: string[], longest: number): string[] {
  const random = new Random(commonest);
  const invented = (): string => times(random.between(2, longest), () => common(random, parts)).join('');
  return [...commonest.split(' '), ...times(60_000, invented)];
}

const LATIN = syllables('tnsrldkmbgfhpvwz', 'eaiou');
const MARKETS = [
  {
    country: 'DE',
    language: 'de',
    currency: 'EUR',
    words: wordsOf('und mit der sehr gepflegt Zustand TÜV neu unfallfrei', [...LATIN, 'ä', 'ü'], 5),
  },
  {
    country: 'US',
    language: 'en',
    currency: 'USD',
    words: wordsOf('the and with one owner full service history clean', LATIN, 4),
  },
  {
    country: 'CN',
    language: 'zh-Hans',
    currency: 'CNY',
    words: wordsOf('的 车况 良好 一手 原版 无事故 保养', characters(0x4e00, 3500), 2),
  },
  {
    country: 'FR',
    language: 'fr',
    currency: 'EUR',
    words: wordsOf('de et très bon état première main révision', [...LATIN, 'é', 'è'], 4),
  },
  {
    country: 'RU',
    language: 'ru',
    currency: 'RUB',
    words: wordsOf('в и отличном состоянии один владелец', syllables('тнсрлвкмдп', 'оеаиу'), 5),
  },
  {
    country: 'JP',
    language: 'ja',
    currency: 'JPY',
    words: wordsOf('の です 禁煙車 ワンオーナー 車検', [...characters(0x3042, 80), ...characters(0x5000, 2000)], 3),
  },
  {
    country: 'GB',
    language: 'en',
    currency: 'GBP',
    words: wordsOf('the and full service history one owner MOT', LATIN, 4),
  },
  {
    country: 'KR',
    language: 'ko',
    currency: 'KRW',
    words: wordsOf('차량 무사고 상태 좋은', characters(0xac00, 1500), 4),
  },
];
const CITIES = ['Berlin', 'Springfield', 'Shanghai', 'Paris', 'Kazan', 'Osaka', 'Leeds', 'Busan'];
const FIRST_MAKES = ['Volkswagen', 'Toyota', 'BMW', 'Ford', 'Mercedes-Benz'];

/** Makes the ad of any number, always the same. */
export function carMaker({ attributes }: Domain, rates: Record<string, number>): (id: number) => ListingFacts {
  const terms = Object.fromEntries(attributes.map(({ name, terms }) => [name, terms]));
  const makes = [...new Set([...FIRST_MAKES, ...terms.make!.map(({ id }) => id)])];
  const models = new Map(makes.map((make) => [make, terms.model!.filter(({ parent }) => parent === make)]));
  const features = terms.features!.filter(({ parent }) => parent).map(({ id }) => id);

  return (id) => {
    const random = new Random(id);
    const marketNumber = skewed(random, MARKETS.length);
    const { country, language, currency, words } = MARKETS[marketNumber]!;
    const space = /^(zh|ja)/.test(language) ? '' : ' ';
    const word = (): string => (random.chance(0.05) ? String(skewed(random, 200_000)) : common(random, words));
    const phrase = (length: number): string => times(length, word).join(space);
    const make = common(random, makes);
    const model = common(random, models.get(make)!)?.id;
    const age = Math.floor(30 * random.next() * random.next());
    const euros = (12_000 + 60_000 * random.next() ** 3) * 0.88 ** age;
    const cityNumber = skewed(random, 3000);
    const city = cityNumber === 0 ? CITIES[marketNumber]! : words[1000 + cityNumber]!;
    const site = `cars${skewed(random, 60)}.${country.toLowerCase()}.example`;
    const url = `https://${site}/ad/${id}/${make.toLowerCase().replaceAll(' ', '-')}`;
    const makers: Record<string, () => Fields[string] | undefined> = {
      title: () => [make, model, phrase(random.between(1, 5))].filter(Boolean).join(' '),
      make: () => make,
      model: () => model,
      year: () => 2026 - age,
      price: () => ({ amount: Number((euros * (rates[currency] ?? 1)).toPrecision(4)), currency }),
      mileage: () => ({ value: age * random.between(4000, 22_000), unit: language === 'en' ? 'mi' : 'km' }),
      power: () => ({ value: random.between(45, 300), unit: 'kW' }),
      features: () => random.some(features, random.between(1, 9)),
      contact: () => [`+49${random.between(1_500_000_000, 1_799_999_999)}`],
      location: () => (random.chance(0.5) ? city : `${10_000 + cityNumber * 30 + random.between(0, 9)} ${city}`),
      vin: () => random.code('ABCDEFGHJKLMNPRSTUVWXYZ0123456789', 17),
      image: () => `https://img.${site}/${id}.jpg`,
      description: () => times(random.between(1, 8), () => `${phrase(random.between(4, 14))}.`).join(space),
    };
    const fields: Fields = {};
    for (const { name, cardinality } of attributes) {
      if (!random.chance(cardinality.average ?? 1)) continue;
      const value = name in makers ? makers[name]!() : common(random, terms[name]!)?.id;
      if (value !== undefined) fields[name] = value;
    }
    const evidence = Object.fromEntries(
      Object.entries(fields).map(([name, value], at) => [
        name,
        {
          confidence: 0.97,
          source: 'text' as const,
          text: String(value).slice(0, 60),
          span: [at * 90, at * 90 + 20] as [number, number],
        },
      ]),
    );
    if (fields.location) fields.place = { city, region: words[500 + (cityNumber % 20)]!, country };
    const seenAt = new Date(Date.UTC(2026, 0, 1) + random.between(0, 360) * DAY_MS).toISOString();
    return {
      ...{ domain: 'cars', language, url, site, country, fields, firstSeen: seenAt, lastSeen: seenAt },
      goneAt: random.chance(0.05) ? seenAt : undefined,
      group: id % 15 < 3 ? id - (id % 15) : undefined,
      sightings: [{ page: url, kind: 'detail', seenAt, evidence }],
    };
  };
}
