/** What the extractor's tests share. */
import type { Extractor } from '../../extract/extractor.ts';
import type { PageResult } from '../../extract/types.ts';
import { type LoadOptions, loadExtractor } from '../load-extractor.ts';

export interface TestPage {
  url: string;
  html: string;
}

export interface PageParts {
  url: string;
  lang: string;
  title: string;
  head?: string;
  body: string;
}

const MENUS: Record<string, string[]> = {
  en: ['Home', 'About us', 'Log in', 'Privacy policy', 'Terms of use'],
  de: ['Startseite', 'Über uns', 'Anmelden', 'Datenschutz', 'Impressum'],
  fr: ['Accueil', 'À propos', 'Se connecter', 'Confidentialité', 'Mentions légales'],
  it: ['Home', 'Chi siamo', 'Accedi', 'Privacy', 'Condizioni generali'],
  el: ['Αρχική', 'Σχετικά με εμάς', 'Σύνδεση', 'Πολιτική απορρήτου', 'Όροι χρήσης'],
  ru: ['Главная', 'О компании', 'Войти', 'Конфиденциальность', 'Правила сайта'],
  ar: ['الرئيسية', 'من نحن', 'تسجيل الدخول', 'سياسة الخصوصية', 'شروط الاستخدام'],
  ja: ['ホーム', '会社概要', 'ログイン', 'プライバシーポリシー', 'ご利用にあたって'],
  zh: ['首頁', '關於我們', '會員登入', '隱私權政策', '服務條款'],
  'zh-CN': ['首页', '关于我们', '登录', '隐私政策', '服务条款'],
  is: ['Forsíða', 'Um okkur', 'Innskráning', 'Persónuvernd', 'Skilmálar'],
};

/** A whole page around `body`, with a menu and a footer in its language. */
export function sitePage({ url, lang, title, head = '', body }: PageParts): TestPage {
  const links = (MENUS[lang] ?? MENUS[lang.slice(0, 2)]).map(
    (words, index) => `<a href="${['/', '/about', '/login', '/privacy', '/terms'][index]}">${words}</a>`,
  );
  const html = `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>${title}</title>${head}</head>
<body><header><nav>${links.slice(0, 3).join(' ')}</nav></header>
<main>${body}</main>
<footer>${links.slice(3).join(' ')} <small>© 2025</small></footer></body></html>`;
  return { url, html };
}

export function each<Item>(items: Item[], write: (item: Item, index: number) => string): string {
  return items.map(write).join('\n');
}

export function specifications(rows: Record<string, string>): string {
  return `<table>${each(Object.entries(rows), ([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)}</table>`;
}

const extractors = new Map<string, Promise<Extractor>>();

export async function extract({ url, html }: TestPage, options: LoadOptions = {}): Promise<PageResult> {
  const key = JSON.stringify(options);
  if (!extractors.has(key)) extractors.set(key, loadExtractor(options));
  return (await extractors.get(key)!).extract({ source: 'test', url, bytes: Buffer.from(html) });
}

/** A row for each record, of the named fields. Amounts read as `900 EUR/month` and quantities as `54 m2`. */
export function rows({ records }: PageResult, ...names: string[]): unknown[][] {
  return records.map(({ fields }) =>
    names.map((name) => {
      const value = fields[name];
      if (typeof value !== 'object') return value;
      if ('unit' in value) return `${value.value} ${value.unit}`;
      if (!('amount' in value)) return value;
      return `${value.amount}${value.max ? `-${value.max}` : ''} ${value.currency}${value.period ? `/${value.period}` : ''}`;
    }),
  );
}

export const USED_CARS = [
  {
    id: 48211,
    make: 'Ford',
    model: 'Focus',
    trim: '1.0 EcoBoost Zetec',
    year: 2018,
    price: 8495,
    miles: 41200,
    fuel: 'Petrol',
  },
  {
    id: 48307,
    make: 'Volkswagen',
    model: 'Golf',
    trim: '2.0 TDI Match',
    year: 2019,
    price: 12750,
    miles: 56800,
    fuel: 'Diesel',
  },
  {
    id: 48390,
    make: 'Toyota',
    model: 'Yaris',
    trim: '1.5 Icon',
    year: 2021,
    price: 14290,
    miles: 18950,
    fuel: 'Hybrid',
  },
  {
    id: 48414,
    make: 'Nissan',
    model: 'Qashqai',
    trim: '1.5 dCi Acenta',
    year: 2016,
    price: 7300,
    miles: 78400,
    fuel: 'Diesel',
  },
  {
    id: 48466,
    make: 'Kia',
    model: 'Sportage',
    trim: '1.6 GDi 2',
    year: 2020,
    price: 15995,
    miles: 33100,
    fuel: 'Petrol',
  },
];
type UsedCar = (typeof USED_CARS)[number];

export const grouped = (number: number): string => number.toLocaleString('en');

export function carCard(car: UsedCar, price = `<p class="price">£${grouped(car.price)}</p>`): string {
  const name = `${car.make} ${car.model} ${car.trim}`;
  return `<article class="card"><img src="/photos/${car.id}.jpg" alt="${name}"><h2><a href="/car/${car.id}">${name}</a></h2>${price}
<ul class="specs"><li>${car.year}</li><li>${grouped(car.miles)} miles</li><li>${car.fuel}</li><li>Manual</li></ul></article>`;
}

/** A British list of used cars, with `after` below its cards. */
export function carList(cards = each(USED_CARS, (car) => carCard(car)), after = '', query = ''): TestPage {
  return sitePage({
    url: `https://tarnbeck.example/used-cars${query}`,
    lang: 'en-GB',
    title: 'Used cars for sale | Tarnbeck',
    body: `<h1>Used cars for sale</h1><form><label>Sort by <select><option>Newest</option><option>Lowest price</option></select></label></form>
<div class="results">${cards}</div>${after}`,
  });
}

/** One British car, with `after` below its description. */
export function carDetail(after = '', head = ''): TestPage {
  return sitePage({
    url: 'https://tarnbeck.example/car/51872',
    lang: 'en-GB',
    title: '2017 Honda Civic 1.5 VTEC Sport for sale | Tarnbeck',
    head,
    body: `<h1>Honda Civic 1.5 VTEC Sport</h1><div class="gallery"><img src="/photos/51872-front.jpg" alt="Honda Civic" width="800" height="600"></div>
<p class="price">£11,450</p>
${specifications({ Year: '2017', Mileage: '47,300 miles', 'Fuel type': 'Petrol', Gearbox: 'Automatic', 'Body type': 'Hatchback', Colour: 'Blue' })}
<h2>Description</h2><p class="description">A well kept car with two owners and a full service history. It comes with both keys and new front tyres.</p>
<h2>Features</h2><ul><li>Air conditioning</li><li>Heated seats</li><li>Alloy wheels</li><li>No sunroof</li></ul>
<p>Call the seller on <a href="tel:02079460321">020 7946 0321</a></p><button>Book a test drive</button>${after}`,
  });
}
