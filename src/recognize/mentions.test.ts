import { describe, expect, test } from 'vitest';
import { MAX_AMOUNTS, MAX_PHRASES } from './limits.ts';
import { dictionary, ontology, readMentions as read } from './testing/read-mentions.ts';

function show({ value, upper, currency, units, period, isPerUnit }) {
  return [upper ? `${value}..${upper.value}` : value, currency, units[0], period && `/${period}`, isPerUnit && '/unit']
    .filter(Boolean)
    .join(' ');
}

function readsAmounts(rows) {
  test.each(rows)('%s %j is %s', (locale, html, expected) => {
    const amounts = read(locale, html).amounts.values.filter(({ lower }) => !lower);
    expect(amounts.map(show).join('; ')).toBe(expected);
  });
}

test('on a page of no known country, letter case tells forints from feet', () => {
  const amounts = read('en-US', '3,990 Ft; 30 ft; 30 FT; 90 KM', false).amounts.values;
  expect(amounts.map(show)).toEqual(['3990 HUF', '30 ft', '30 ft', '90 km']);
});

describe('number forms', () =>
  readsAmounts([
    ['fr-FR', '1 199€95', '1199.95 EUR'],
    ['fr-FR', '1 199<sup>€95</sup>', '1199.95 EUR'],
    ['pt-BR', 'R$ 1,5 mi', '1500000 BRL'],
    ['el-GR', '1,5 εκ. € και 15 εκ.', '1500000 EUR; 15 cm'],
    ['en-AU', '<span>10.3 m</span> <span>2 bedrooms</span>', '10.3 m; 2'],
    ['en-AU', '85 m 2.5 km, 85 m<sup>2</sup> rooms, 85 m 2, sunny', '85 m; 2.5 km; 85 m2; 85 m2'],
    ['fr-FR', '35€ 99', '35.99 EUR'],
    ['fr-FR', '35€ 12 mois', '35 EUR; 12'],
    ['en-US', '<sup>$</sup>19<sup>99</sup>', '19.99 USD'],
    ['en-US', '$119. <sup>95</sup>', '119.95 USD'],
    ['en-US', 'It is $119. 95 are left', '119 USD; 95'],
    ['pl-PL', '130, 38 zł', '130.38 PLN'],
    ['de-DE', 'Platz 3, 50 €', '3; 50 EUR'],
    ['de-CH', 'CHF 2,160.–', '2160 CHF'],
    ['de-CH', 'Fr. 12’500.-', '12500 CHF'],
    ['fr-TN', '1099.000 DT', '1099 TND'],
    ['de-DE', '€ 21.990<sup>1</sup>', '21990 EUR'],
    ['de-DE', '21.990<sup>1)</sup> €', '21990 EUR'],
    ['de-DE', '21.990,-<sup>2</sup> €', '21990 EUR'],
    ['de-DE', '21.990¹ €', '21990 EUR'],
    ['de-DE', '21.990* €', '21990 EUR'],
    ['de-DE', '75 m<sup>2</sup>', '75 m2'],
    ['he-IL', '\u200f1\u200d2,5\u200e00\u00a0\u200f₪', '12500 ILS'],
    ['ar-EG', '١٢٥٬٠٠٠ ج.م', '125000 EGP'],
    ['en-US', '$.75', '0.75 USD'],
    ['en-IE', '.75 €', '0.75 EUR'],
    ['en-IN', 'Rs.75', '75 INR'],
    ['es-PE', 'S/.75', '75 PEN'],
    ['en-IN', '₹12,34,567/-', '1234567 INR'],
    ['de-DE', 'A4 120 000 km', '4; 120000 km'],
    ['de-DE', '2019 € 15.000', '2019; 15000 EUR'],
    ['de-DE', '15.000 € 2019', '15000 EUR; 2019'],
    ['en-US', '1'.repeat(100), ''],
  ]));

describe('a comma before three digits', () =>
  readsAmounts([
    ['de-DE', '63,480 €', '63.48 EUR'],
    ['de-DE', '63,400 €<p>+1,25 %<p>0,785 €', '63.4 EUR; 1.25 percent; 0.785 EUR'],
    ['el-GR', '12,500 €<p>8,480 €', '12500 EUR; 8480 EUR'],
    ['en-IE', '63,480 €', '63480 EUR'],
    ['es-MX', '$63,480', '63480 MXN'],
    ['vi-VN', '63,480đ<p>1.500.000đ', '63480 VND; 1500000 VND'],
  ]));

describe('multipliers', () =>
  readsAmounts([
    ['ja-JP', '<b>1</b>億<b>4,900</b>万円', '149000000 JPY'],
    ['ja-JP', '1万5000円', '15000 JPY'],
    ['zh-Hans-CN', '3万5', '35000'],
    ['zh-Hans-CN', '12.8万 3室', '128000; 3'],
    ['zh-Hans-CN', '85万 89㎡', '850000; 89 m2'],
    ['zh-Hans-CN', '<b>85万</b><b>9500元/㎡</b>', '850000; 9500 CNY /unit'],
    ['ko-KR', '3만 5,000km', '35000 km'],
    ['ko-KR', '1억 2,000', '120000000'],
    ['en-IN', '3.53 Lakh', '353000'],
    ['en-IN', '₹45 L', '4500000 INR'],
    ['en-IN', '₹1.2 Cr', '12000000 INR'],
    ['en-IN', '1.2 Cr', '12000000'],
    ['en-IN', '1.2 L', '1.2 l'],
    ['en-US', '$45 L', '45 USD'],
    ['en-US', '3 Cr', '3'],
    ['en-IN', '12 LPA', '1200000 INR /year'],
    ['ru-RU', '7,7 млн ₽', '7700000 RUB'],
    ['de-DE', '1,250 Mio. €', '1250000 EUR'],
    ['hu-HU', '39,9 MFt', '39900000 HUF'],
    ['hu-HU', '39,9 M Ft', '39900000 HUF'],
    ['id-ID', 'Rp 1,5 M', '1500000000 IDR'],
    ['en-US', '$1.5M', '1500000 USD'],
    ['en-US', '15 m', '15 m'],
    ['vi-VN', '1 tỷ 250', '1250000000'],
    ['vi-VN', '1 tỷ 250 triệu', '1250000000'],
    ['vi-VN', '3tr5/tháng', '3500000 /month'],
    ['vi-VN', '2 tỷ 50m2', '2000000000; 50 m2'],
    ['vi-VN', '5 tỷ 2 mặt tiền', '5000000000; 2'],
  ]));

describe('ranges', () =>
  readsAmounts([
    ['zh-Hans-CN', '7-9千/月', '7000..9000 /month'],
    ['zh-Hans-CN', '8千-1.2万', '8000..12000'],
    ['zh-Hans-CN', '15-25K·16薪', '15000..25000; 16'],
    ['en-GB', '£26-28,000', '26000..28000 GBP'],
    ['en-GB', '£1.2-1.5m', '1200000..1500000 GBP'],
    ['en-IN', '₹45 - 50 L', '4500000..5000000 INR'],
    ['en-US', '$20 to $25 an hour', '20..25 USD /hour'],
    ['de-DE', '60 bis 80 m²', '60..80 m2'],
    ['ja-JP', '300万円～450万円', '3000000..4500000 JPY'],
    ['de-DE', '2019 - 12.345 km', '2019; 12345 km'],
    ['en-US', '$500 - 2019', '500 USD; 2019'],
  ]));

describe('currencies', () =>
  readsAmounts([
    ['en-CA', '$5', '5 CAD'],
    ['en-CA', 'US$5', '5 USD'],
    ['de-DE', '$5', '5 USD'],
    ['nb-NO', '5 kr', '5 NOK'],
    ['da-DK', 'kr. 5', '5 DKK'],
    ['zh-Hans-CN', '¥5', '5 CNY'],
    ['ja-JP', '￥5', '5 JPY'],
    ['zh-Hant-TW', '5元', '5 TWD'],
    ['bs-BA', '5 KM', '5 BAM'],
    ['bs-BA', '5 km', '5 km'],
    ['de-DE', '5 KM', '5 km'],
    ['en-GB', '2008 ML 350, 2015 L 200, 2005 CL-500', '2008; 350; 2015; 200; 2005; 500'],
    ['en-GB', '2000 ml 2 for 75cl, 2000 L', '2000 ml; 2; 75 cl; 2000 l'],
    ['es-CL', 'UF 3.500', '3500 CLF'],
    ['es-CL', '$3.500', '3500 CLP'],
    ['es-ES', 'UF 3.500', '3500'],
  ]));

describe('periods', () =>
  readsAmounts([
    ['en-GB', '£950 pcm', '950 GBP /month'],
    ['de-DE', '50.000 € brutto pro Jahr', '50000 EUR /year'],
    ['de-DE', '12 €/m²', '12 EUR /unit'],
    ['en-US', '<p>$900<p>/ month', '900 USD /month'],
    ['en-US', '<p>$9,000<p>Monthly payment $300', '9000 USD; 300 USD'],
  ]));

const roleOf = (domain, attribute) =>
  dictionary.roles.find((role) => ontology.domains[role.domain].name === domain && role.attribute.name === attribute);

test.each([
  ['de-DE', 'zwei Zimmer', 'rooms', [2]],
  ['de-DE', '3-Zimmer-Wohnung', 'rooms', [3]],
  ['en-GB', 'three bedrooms, 2 baths and a four-bed annex', 'bedrooms', [3, 4]],
  ['en-GB', 'twenty-two bedrooms, one garden', 'bedrooms', []],
  ['zh-Hans-CN', '精装三室', 'bedrooms', [3]],
  ['zh-Hans-CN', '十三层', 'floor', []],
])('%s %j counts %s', (locale, html, attribute, expected) => {
  const counted = read(locale, html).amounts.values.filter(({ counters }) =>
    counters.includes(roleOf('homes', attribute).id),
  );
  expect(counted.map(({ value }) => value)).toEqual(expected);
});

test.each([
  ['de-DE', '03.04.2023', ['2023-04-03']],
  ['en-US', '03/04/2023 25/04/23', ['2023-03-04', '2023-04-25']],
  ['en-US', '2023-04-03', ['2023-04-03']],
  ['en-US', 'Apr. 3rd, 2023', ['2023-04-03']],
  ['en-GB', '3 April, 20 December', ['2024-04-03', '2023-12-20']],
  ['es-ES', '3 de abril de 2023', ['2023-04-03']],
  ['ru-RU', '3 апреля 2023', ['2023-04-03']],
  ['ja-JP', '２０２３年４月３日', ['2023-04-03']],
  ['ja-JP', '２０２４／０３／０５', ['2024-03-05']],
  ['ar-EG', '٣ أبريل ٢٠٢٣', ['2023-04-03']],
  ['de-DE', 'vor 3 Tagen, gestern', ['2024-03-07', '2024-03-09']],
  ['en-US', '2 weeks ago', ['2024-02-25']],
  ['en-US', '<table><tr><td>2019<td>-5<td>-12<tr><td>2020 -<td>3 -<td>4</table>', []],
  ['ja-JP', '<table><tr><td>2019年<td>3月<td>4日</table>', []],
  ['en-GB', '<table><tr><td>3<td>May<td>4<td>June<td>2020</table>', []],
  ['de-DE', '<table><tr><td>vor<td>3 Tage</table>', []],
  ['it-IT', '<table><tr><td>3 giorni<td>fa</table>', []],
  ['hu-HU', '2022. jan. 3.', ['2022-01-03']],
  ['lt-LT', '2022 m. sausio 3 d.', ['2022-01-03']],
  ['lv-LV', '2022. gada 3. janv.', ['2022-01-03']],
  ['de-DE', 'Baujahr 2015. 3. Februar', ['2024-02-03']],
  ['th-TH', '3/1/65, 3/1/22, 3 ม.ค. 2565, 3 มกราคม พ.ศ. 2565', Array(4).fill('2022-01-03')],
  ['en-GB', '3 Sept 2022', ['2022-09-03']],
  ['de-DE', '31.02.2023 192.168.1.10', []],
])('%s %j holds the dates %j', (locale, html, expected) => expect(read(locale, html).dates.values).toEqual(expected));

test.each([
  ['en-GB', '11 March, 12 March, 3 April', ['2024-03-11', '2023-03-12', '2023-04-03']],
  ['de-DE', '12.03.45 und 01.02.24', ['1945-03-12', '2024-02-01']],
  ['ja-JP', '45/03/12', ['1945-03-12']],
  ['en-US', 'April 3, 2024', [undefined]],
])('%s %j holds the past dates %j', (locale, html, expected) =>
  expect(read(locale, html).pastDates.values).toEqual(expected),
);

test.each([
  ['1;', MAX_AMOUNTS, /more than 500,000 numbers/],
  ['€', MAX_PHRASES, /more than 2,000,000 known words/],
])(
  'refuses too many of %j',
  (piece, limit, message) => {
    expect(() => read('en-US', piece.repeat(limit + 1))).toThrow(message);
  },
  60_000,
);
