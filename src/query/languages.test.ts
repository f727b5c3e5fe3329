import { describe, expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery } from './parse-query.ts';
import { Wording } from './wording.ts';

const ontology = await loadOntology();
const read = (language: string, domain: string, text: string) =>
  parseQuery(ontology, domain, text, { language: language || undefined, today: '2025-03-10' });

/** Each row is a language, or none, a domain, a query, and the same in plain English. */
const means = (rows: string[][]) =>
  test.each(rows)('%s %s: %s', (language, domain, typed, plain) => {
    expect(read(language, domain, typed).condition).toEqual(read('en', domain, plain).condition);
  });

const SAMPLE = 'make = Toyota AND (year >= 2015 OR NOT price > 10000 EUR)';

describe('with no language given', () => {
  means(
    [
      ['Marke = Toyota UND (Baujahr ≥ 2015 ODER NICHT Preis > 10.000 €)', SAMPLE],
      ['marke = toyota und (baujahr >= 2015 oder nicht preis > 10.000 euro)', SAMPLE],
      ['廠牌 = 豐田 和 (年份 ≥ 2015 或 非 價格 > 10000 歐元)', SAMPLE],
      ['廠牌＝豐田和（年份≥２０１５或非價格＞１万歐元）', SAMPLE],
      ['ΜΑΡΚΑ = Toyota και (χρονολογία ≥ 2015 ή όχι τιμή > 10.000 ευρώ)', SAMPLE],
      ['Marca = Toyota y (Año ≥ 2015 o no Precio > 10.000 €)', SAMPLE],
      ['марка = Тойота и (год ≥ 2015 или не цена > 10 000 евро)', SAMPLE],
      ['make = Toyota ET (year >= 2015 OU NON price > 10000 EUR)', SAMPLE],
      ['year > 2015 XODER price < 5 異或 has vin', 'year > 2015 XOR price < 5 XOR has vin'],
      ['Kilometerstand unter 50.000 und Titel enthält Kombi', 'mileage < 50000 AND title contains Kombi'],
      ['Baujahr zwischen 2015 und 2018', 'year = 2015..2018'],
      ['Titel enthält rot o Preis < 5', 'title contains "rot o" AND price < 5'],
      ['Kia ODER Seat', 'Kia OR Seat'],
    ].map((row) => ['', 'cars', ...row]),
  );
});

describe("another language's operator is an ordinary word", () => {
  means([
    ['en', 'jobs', 'company = Bank of America', 'company = "Bank of America"'],
    ['en', 'jobs', 'bank of sales non smoker', '"bank" "of" "sales" "non" "smoker"'],
    ['en', 'cars', 'model = Model Y year > 2020', 'model = "Model Y" AND year > 2020'],
    ['en', 'cars', 'tesla y price < 5', '"tesla" "y" price < 5'],
    ['en', 'cars', 'bmw i 3 we ve o rings', '"bmw" "i" "3" "we" "ve" "o" "rings"'],
    ['en', 'obituaries', 'name contains John Dan age > 80', 'name contains "John Dan" AND age > 80'],
    ['pl', 'jobs', 'stanowisko zawiera umowa o dzieło', 'title contains "umowa o dzieło"'],
    ['cs', 'jobs', 'práce ve městě', '"práce" "městě"'],
    ['es', 'cars', 'modelo = Model Y y año > 2020', 'model = "Model Y" AND year > 2020'],
    ['es', 'cars', 'tesla y', '"tesla" "y"'],
    ['fr', 'products', 'bague or rose', '"bague" "or" "rose"'],
    ['fr', 'products', 'bague OR collier', '"bague" OR "collier"'],
    [
      'it',
      'cars',
      'marca è Fiat e anno da 2015 a 2018 o marca = Seat',
      'make = Fiat AND year = 2015..2018 OR make = Seat',
    ],
    ['el', 'jobs', 'η ομάδα', '"η" "ομάδα"'],
    ['nl', 'cars', 'merk = Kia of merk = Seat', 'make = Kia OR make = Seat'],
    ['pl', 'obituaries', 'Imię i nazwisko zawiera Jan i wiek > 80', 'name contains Jan AND age > 80'],
  ]);
});

describe('without spaces', () => {
  means([
    ['', 'cars', '廠牌=豐田和年份≥2015', 'make = Toyota AND year >= 2015'],
    ['', 'cars', '廠牌=豐田異或非(年份≥2015)', 'make = Toyota XOR NOT year >= 2015'],
    ['', 'cars', '標題包含和歌山和年份≥2015', 'title contains 和歌山 AND year >= 2015'],
    ['', 'cars', '標題=非常和標題=大和和標題=南非', 'title = "非常" AND title = "大和" AND title = "南非"'],
    ['', 'cars', '非常 和歌山 中和區', '"非常" ("和歌山" OR has location AND location = 和歌山) "中和區"'],
    ['zh-Hant', 'cars', '豐田或本田', '豐田 OR 本田'],
    ['zh-Hant', 'cars', '非柴油', 'NOT 柴油'],
    ['zh-Hant', 'cars', '標題包含「紅和黑」或具有價格', 'title contains "紅和黑" OR has price'],
    ['zh-Hans', 'cars', '品牌是丰田且价格不超过十五万元', 'make = Toyota AND price <= 150000 CNY'],
    [
      'zh-Hans',
      'cars',
      '价格介于5万和10万元之间且里程在3万公里以内',
      'price = 50000..100000 CNY AND mileage <= 30000 km',
    ],
    ['zh-Hans', 'cars', '品牌属于（丰田、本田）和价格<1万5元', 'make in (Toyota, Honda) AND price < 15000 CNY'],
    ['ja', 'cars', 'メーカーはトヨタかつ価格が100万円以下', 'make = Toyota AND price <= 1000000 JPY'],
    ['ja', 'cars', '年式2015年以降または走行距離5万km未満', 'year >= 2015 OR mileage < 50000 km'],
    ['ja', 'cars', '年式は2015から2018まで', 'year = 2015..2018'],
    ['ja', 'cars', '車名に和歌山を含むかつ燃料はディーゼル以外', 'title contains 和歌山 AND fuel != diesel'],
    ['ja', 'cars', 'トヨタのディーゼル', 'トヨタ ディーゼル'],
    ['ja', 'homes', '昭和和室 非喫煙', '"昭和和室" "非喫煙"'],
    ['ja', 'jobs', '年収500万円以上', 'salary >= 5000000 JPY per year'],
    ['ko', 'cars', '제조사가 현대이고 가격이 1억 2천만원 이하', 'make = Hyundai AND price <= 120000000 KRW'],
    ['ko', 'cars', '연식 2015년 이상 또는 주행거리는 5만km미만', 'year >= 2015 OR mileage < 50000 km'],
    ['ko', 'cars', '가격이 > 500만원', 'price > 5000000 KRW'],
    ['ar', 'cars', 'الماركة = تويوتا وسنة الصنع أكثر من ٢٠١٥', 'make = Toyota AND year > 2015'],
  ]);
});

describe('everyday wording', () => {
  means([
    [
      'en',
      'cars',
      'make = Land Rover fuel = diesel automatic',
      'make = "Land Rover" AND fuel = diesel AND "automatic"',
    ],
    ['de', 'cars', 'Preis von 5000 bis 9000', 'price = 5000..9000'],
    ['de', 'homes', 'Zimmer in Berlin', '"Zimmer" location = Berlin'],
    ['ar', 'cars', 'السعر بين ٥٠٠٠ و٩٠٠٠', 'price = 5000..9000'],
    ['ja', 'cars', '色が綺麗 とんかつ屋さん', '"色" "綺麗" "とんかつ屋さん"'],
    ['zh-Hans', 'jobs', '公司的福利', '"公司的福利"'],
    ['ko', 'homes', '층이 높은', '"층" "높은"'],
  ]);

  test('three decimals before a multiplier are not taken for thousands', () => {
    expect(() => read('en', 'homes', 'price < 1.250 million')).toThrow('two ways');
  });
});

describe('numbers and dates', () => {
  means([
    ['ar', 'cars', 'السعر = (١٠٬٠٠٠ EUR، ١٢٫٥ EUR)', 'price in (10000, 12.5)'],
    ['fr', 'cars', 'kilométrage jusqu’à 50\u202f000 km', 'mileage <= 50000'],
    ['de', 'laptops', 'Gewicht < 1,250 kg', 'weight < 1.25'],
    ['de', 'jobs', 'Jahresgehalt ab 50.000 €', 'salary >= 50000 EUR per year'],
    ['ru', 'cars', 'цена от 1 до 1,5 млн рублей', 'price = 1000000..1500000 RUB'],
    ['tr', 'cars', 'YIL 2015 ve üzeri VE fiyat 500 ile 900 bin TL arasında', 'year >= 2015 AND price = 500k..900k TRY'],
    [
      'de',
      'jobs',
      'Veröffentlicht seit 1.2.2025 und Veröffentlicht vor 3. März 2025',
      'posted >= 2025-02-01 AND posted < 2025-03-03',
    ],
    ['en-US', 'jobs', 'posted > 1/2/2025 OR posted = "March 31, 2025"', 'posted > 2025-01-02 OR posted = 2025-03-31'],
    ['en-GB', 'jobs', 'posted > 1/2/2025', 'posted > 2025-02-01'],
    ['el', 'jobs', 'Ημερομηνία δημοσίευσης > 5 Μαρτίου 2025', 'posted > 2025-03-05'],
    ['ja', 'jobs', '掲載日≥2025年3月1日または掲載日=3日前', 'posted >= 2025-03-01 OR posted = 2025-03-07'],
    ['ko', 'jobs', '등록일 = 2025년 3월', 'posted = 2025-03'],
    ['fr', 'jobs', 'Date de publication ≥ il y a 3 jours', 'posted >= 2025-03-07'],
  ]);
});

describe('free text also asks for the term that it names', () => {
  const or = (text: string, attribute: string, id: string) =>
    `("${text}" OR has ${attribute} AND ${attribute} = ${id})`;
  means([
    ['el', 'cars', 'ντίζελ', or('ντίζελ', 'fuel', 'diesel')],
    ['', 'cars', 'NOT ντίζελ', `NOT ${or('ντίζελ', 'fuel', 'diesel')}`],
    ['el', 'cars', 'φυσικό αέριο Kia', `${or('φυσικό αέριο', 'fuel', 'cng')} "Kia"`],
    ['ru', 'cars', 'Тойота', or('Тойота', 'make', 'Toyota')],
    ['vi', 'laptops', 'không có hệ điều hành', or('không có hệ điều hành', 'os', 'none')],
    ['de', 'cars', 'TDI 320d "Benzin"', '"TDI" "320d" "Benzin"'],
  ]);
});

test.each([
  [
    'de',
    'Kilometerstant < 5',
    'Kilometerstand',
    'Das Merkmal „Kilometerstant“ gibt es nicht. Meinten Sie „Kilometerstand“?',
  ],
  ['el', 'Καύσιμο = βενζνη', 'βενζίνη', 'Το «βενζνη» δεν είναι τιμή του πεδίου Καύσιμο. Μήπως εννοείτε «βενζίνη»;'],
  ['zh-Hant', '廠牌=豐田和年分≥2015', '年份', '沒有「年分」這個屬性。 您是指「年份」嗎？'],
  ['fr', 'mileaje < 5', 'Kilométrage', "L'attribut « mileaje » n'existe pas. Vouliez-vous dire « Kilométrage » ?"],
  ['', 'Baujar > 5', 'Baujahr', 'There is no attribute "Baujar". Did you mean "Baujahr"?'],
  ['en', 'country = Germny', 'Germany', '"Germny" is not a value of Country. Did you mean "Germany"?'],
])('%s: the fault in %s is told in that language', (language, text, suggestion, message) => {
  expect(() => read(language, 'cars', text)).toThrow(expect.objectContaining({ suggestion, message }));
});

test.each(ontology.languages.filter((tag) => ontology.language(tag)?.query))(
  'every operator of %s works, in any case, and with no language given',
  (language) => {
    const { operators, afterValue = {} } = ontology.language(language)!.query!;
    const wording = new Wording(ontology, read('en', 'cars', '').domain, language);
    const [year, title] = [wording.attributeName('year'), wording.attributeName('title')];
    const forms = (operator: string, word: string, [y, t]: string[]) =>
      ({
        not: `${word} ${y} > 1`,
        has: `${word} ${y}`,
        contains: `${t} ${word} "7"`,
        in: `${y} ${word} (1, 2)`,
        between: `${y} ${word} 1..2`,
      })[operator] ?? (/^(and|x?or)$/.test(operator) ? `${y} > 1 ${word} ${y} > 2` : `${y} ${word} 1`);
    const after = (operator: string, word: string) =>
      operator === 'contains' ? `${title} "7" ${word}` : `${year} ${operator === 'between' ? '1..2' : 1} ${word}`;
    const typed = [
      ...Object.entries(operators).flatMap(([operator, words]) =>
        words.map((word) => [operator, forms(operator, word, [year, title])]),
      ),
      ...Object.entries(afterValue).flatMap(([operator, words]) =>
        words.map((word) => [operator, after(operator, word)]),
      ),
    ];
    for (const [operator, text] of typed) {
      const meant = read('en', 'cars', forms(operator, operator, ['year', 'title'])).condition;
      for (const variant of [text, text.toLocaleLowerCase(language), text.toLocaleUpperCase(language)])
        for (const given of [language, ''])
          expect.soft(read(given, 'cars', variant).condition, `${given}: ${variant}`).toEqual(meant);
    }
  },
);
