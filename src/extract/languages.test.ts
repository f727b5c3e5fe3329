import { expect, test } from 'vitest';
import { each, extract, rows, sitePage, specifications } from '../learn/testing/pages.ts';

const detail = (lang, title, body) =>
  sitePage({ url: 'https://market.example/ad/640218', lang, title, body: `<h1>${title}</h1>${body}` });
const list = (lang, title, items) =>
  sitePage({
    url: 'https://market.example/search',
    lang,
    title,
    body: `<h1>${title}</h1><ul>${each(items, ([name, ...lines], index) => `<li><img src="/i/${index}.jpg" alt=""><h2><a href="/ad/${640218 + index * 11}">${name}</a></h2>${each(lines, (line) => `<p>${line}</p>`)}</li>`)}</ul>`,
  });

test('Traditional Chinese homes, in ping and ten-thousands', async () => {
  const page = await extract(
    list('zh-TW', '台北市中古屋 買屋', [
      ['大安森林公園景觀三房', '台北市大安區新生南路', '3房2廳2衛 32.5坪 電梯大樓', '3,280萬'],
      ['近捷運採光兩房', '台北市中山區民權東路', '2房1廳1衛 21.8坪 公寓', '1,650萬'],
      ['內湖邊間四房附車位', '台北市內湖區成功路', '4房2廳2衛 48坪 電梯大樓', '4,100萬'],
    ]),
  );
  expect(page).toMatchObject({ language: 'zh-Hant', domain: 'homes' });
  expect(rows(page, 'offer', 'price', 'area', 'bedrooms', 'location')).toEqual([
    ['sale', '32800000 TWD', '32.5 ping', 3, '台北市大安區新生南路'],
    ['sale', '16500000 TWD', '21.8 ping', 2, '台北市中山區民權東路'],
    ['sale', '41000000 TWD', '48 ping', 4, '台北市內湖區成功路'],
  ]);
});

test('an Arabic car, in Arabic-Indic digits', async () => {
  const page = await extract(
    detail(
      'ar-SA',
      'هيونداي النترا ٢٠١٩ للبيع',
      `<p>السعر: ٤٨٬٥٠٠ ريال</p>${specifications({ 'سنة الصنع': '٢٠١٩', الممشى: '٩٢٬٠٠٠ كم', 'نوع الوقود': 'بنزين', 'ناقل الحركة': 'أوتوماتيك', المدينة: 'الرياض' })}<p>سيارة مستعملة بحالة ممتازة، صيانة دورية في الوكالة وبدون حوادث.</p>`,
    ),
  );
  expect(page.language).toBe('ar');
  expect(rows(page, 'make', 'model', 'year', 'price', 'mileage', 'fuel', 'transmission')).toEqual([
    ['Hyundai', 'Elantra', 2019, '48500 SAR', '92000 km', 'petrol', 'automatic'],
  ]);
});

test('Greek flats to let', async () => {
  const page = await extract(
    list('el-GR', 'Ενοικιάσεις κατοικιών', [
      ['Διαμέρισμα 72 τ.μ. προς ενοικίαση', 'Καλλιθέα, Αθήνα', '2 υπνοδωμάτια, 1 μπάνιο', '650 € / μήνα'],
      ['Διαμέρισμα 48 τ.μ. προς ενοικίαση', 'Καλαμαριά, Θεσσαλονίκη', '1 υπνοδωμάτιο, 1 μπάνιο', '430 € / μήνα'],
      ['Μεζονέτα 135 τ.μ. προς ενοικίαση', 'Χαλάνδρι, Αθήνα', '3 υπνοδωμάτια, 2 μπάνια', '1.400 € / μήνα'],
    ]),
  );
  expect(page.language).toBe('el');
  expect(rows(page, 'offer', 'price', 'area', 'bedrooms', 'location')).toEqual([
    ['rent', '650 EUR/month', '72 m2', 2, 'Καλλιθέα, Αθήνα'],
    ['rent', '430 EUR/month', '48 m2', 1, 'Καλαμαριά, Θεσσαλονίκη'],
    ['rent', '1400 EUR/month', '135 m2', 3, 'Χαλάνδρι, Αθήνα'],
  ]);
});

test('an Italian job, with its gross yearly pay', async () => {
  const page = await extract(
    detail(
      'it-IT',
      'Impiegato amministrativo',
      `${specifications({ Azienda: 'Cartiere Valbruna S.r.l.', 'Sede di lavoro': 'Bologna', Contratto: 'Tempo indeterminato', RAL: '28.000 - 32.000 € lordi annui' })}
<h2>Descrizione dell'offerta di lavoro</h2><p>Cerchiamo una persona che segua la contabilità dei fornitori. Offriamo buoni pasto da 8 €.</p><h2>Requisiti</h2><p>Diploma ed esperienza di almeno due anni.</p><button>Candidati ora</button>`,
    ),
  );
  expect(page.language).toBe('it');
  expect(rows(page, 'title', 'company', 'location', 'salary')).toEqual([
    ['Impiegato amministrativo', 'Cartiere Valbruna S.r.l.', 'Bologna', '28000-32000 EUR/year'],
  ]);
});

test('a language with no lexicon still gives makes, years, units and money', async () => {
  const page = await extract(
    list('is-IS', 'Notaðir bílar til sölu á höfuðborgarsvæðinu', [
      ['Toyota RAV4', 'Árgerð 2019', 'Ekinn 84.000 km', 'Verð 4.290.000 kr.'],
      ['Kia Sportage', 'Árgerð 2021', 'Ekinn 46.000 km', 'Verð 4.850.000 kr.'],
      ['Suzuki Vitara', 'Árgerð 2017', 'Ekinn 121.000 km', 'Verð 1.990.000 kr.'],
      ['Dacia Duster', 'Árgerð 2020', 'Ekinn 98.000 km', 'Verð 2.390.000 kr.'],
    ]),
  );
  expect(page.language).toBe('is');
  expect(rows(page, 'make', 'year', 'mileage', 'price')).toEqual([
    ['Toyota', 2019, '84000 km', '4290000 ISK'],
    ['Kia', 2021, '46000 km', '4850000 ISK'],
    ['Suzuki', 2017, '121000 km', '1990000 ISK'],
    ['Dacia', 2020, '98000 km', '2390000 ISK'],
  ]);
});

test.each([
  [
    'zh-CN',
    '丰田 卡罗拉 2018款 二手车',
    { 售价: '7.8万元', 上牌时间: '2018年', 表显里程: '6.2万公里', 变速箱: '自动' },
    '78000 CNY',
  ],
  [
    'ja-JP',
    'トヨタ カローラ 中古車',
    { 本体価格: '128万円', 年式: '2018年', 走行距離: '6.2万km', ミッション: 'AT' },
    '1280000 JPY',
  ],
  [
    'ru-RU',
    'Продажа Тойота Королла с пробегом',
    { Цена: '1 450 000 ₽', 'Год выпуска': '2018', Пробег: '62 тыс. км', 'Коробка передач': 'автомат' },
    '1450000 RUB',
  ],
])('a make and model in %s get their international names', async (lang, title, facts, price) => {
  const page = await extract(detail(lang, title, specifications(facts)));
  expect(rows(page, 'make', 'model', 'year', 'mileage', 'transmission', 'price')).toEqual([
    ['Toyota', 'Corolla', 2018, '62000 km', 'automatic', price],
  ]);
});

test.each([
  [
    'de-DE',
    'München',
    'Softwareentwickler (m/w/d)',
    ['Unternehmen', 'Arbeitsort', 'Gehalt'],
    '70.000 € pro Jahr',
    'Stellenangebot in Vollzeit. Ihre Aufgaben: Sie entwickeln unsere Plattform weiter.',
    'Jetzt bewerben',
  ],
  [
    'en-GB',
    'Munich',
    'Software Developer',
    ['Company', 'Location', 'Salary'],
    '€70,000 per year',
    'A full-time job. Your responsibilities: you will develop our platform.',
    'Apply now',
  ],
  [
    'zh-CN',
    '慕尼黑',
    '软件开发工程师',
    ['公司名称', '工作地点', '薪资'],
    '70000欧元/年',
    '全职招聘。岗位职责：负责平台的开发与维护。任职要求：本科以上学历。',
    '申请职位',
  ],
])(
  '`location` keeps the words of a page in %s, and `place` resolves them',
  async (lang, city, title, [company, location, salary], pay, text, apply) => {
    const page = await extract(
      detail(
        lang,
        title,
        `${specifications({ [company]: 'Nettlebay GmbH', [location]: city, [salary]: pay })}<p>${text}</p><button>${apply}</button>`,
      ),
    );
    expect(rows(page, 'location', 'place')).toEqual([
      [
        city,
        expect.objectContaining({
          city: 'Munich',
          country: 'DE',
          latitude: expect.closeTo(48.14, 1),
          longitude: expect.closeTo(11.58, 1),
        }),
      ],
    ]);
  },
);
