import { describe, expect, test } from 'vitest';
import { carCard, carDetail, each, extract, sitePage, USED_CARS } from '../../learn/testing/pages.ts';

/** The fields of a list's first car, each of whose cards ends in `extra`. */
async function cardWith(extra, { url = 'https://tarnbeck.example/cars', lang = 'en-GB', edit = (card) => card } = {}) {
  const cards = each(USED_CARS, (car) => edit(carCard(car)).replace('</article>', `<p>${extra}</p></article>`));
  const page = sitePage({ url, lang, title: 'Used cars', body: `<h1>Used cars</h1><div>${cards}</div>` });
  return (await extract(page, { as: 'cars' })).records[0].fields;
}

describe('phones', () => {
  test.each([
    ['de', '08/2022', undefined],
    ['de', '(2026-2027 geplant)', undefined],
    ['de', 'Fax: 030 23125 001', undefined],
    ['de', 'Tel. 030 23125 000, Fax 030 23125 001', ['+493023125000']],
    ['de', 'Tel./Fax: 030 23125 000', ['+493023125000']],
    ['cn', '3000-20000', undefined],
    ['jp', '〒150-0043', undefined],
    ['us', '500-1000', undefined],
    ['us', 'Call 555-0142', ['555-0142']],
    ['us', '(803) 555-0142', ['+18035550142']],
  ])('under .%s, "%s" gives %j', async (ending, text, contact) => {
    expect((await cardWith(text, { url: `https://tarnbeck.${ending}/cars`, lang: 'en' })).contact).toEqual(contact);
  });

  test('a guessed country gives no calling code', async () => {
    const call = 'سيارة مستعملة للبيع في حالة جيدة جدا والسعر قابل للتفاوض <a href="tel:0552000000">اتصل</a>';
    expect((await cardWith(call, { lang: 'ar' })).contact).toEqual(['0552000000']);
  });
});

test.each(['Used cars_files/', '/img/no-photo.png?', '/icons/'])('%s… is no photo', async (path) => {
  expect((await cardWith('', { edit: (card) => card.replace('/photos/', path) })).image).toBeUndefined();
});

test("a site's own folder of files holds photos", async () => {
  const { image } = await cardWith('', { edit: (card) => card.replace('/photos/', 'product-files/') });
  expect(image).toContain('/product-files/');
});

describe('descriptions', () => {
  const detail = async (after, head) => {
    const { url, html } = carDetail(after, head);
    const bare = html.replace(/<h2>Description.*?<\/p>/, '');
    return (await extract({ url, html: bare })).records[0].fields.description;
  };
  const OWN = 'Bought from a neighbour and kept in a dry garage through every winter since.';
  const OTHER = 'Figures come from the maker and may differ from this vehicle, so check them before you agree to buy.';

  test.each([
    ['data', `<div>${JSON.stringify({ segment: 'compact', note: OTHER })}</div>`],
    ['a consent', '<p>By sending this form you agree that we pass on your details as our privacy policy says.</p>'],
    ['small print far below', `${'<p>Ask us</p>'.repeat(50)}<p>${OTHER}</p>`],
  ])('%s is none', async (_, after) => {
    expect(await detail(after)).toBeUndefined();
  });

  test('a heading names one', async () => {
    expect(await detail(`<h2>Seller's notes</h2><p>${OWN}</p><p>${OTHER}</p>`)).toBe(OWN);
  });

  test("the page's summary names one", async () => {
    expect(await detail(`<p>${OWN}</p><p>${OTHER}</p>`, `<meta name="description" content="${OWN}">`)).toBe(OWN);
  });
});

test.each([
  ['new tyres', undefined],
  ['Opens in a new window', undefined],
  ['Condition: New', 'new'],
])('"%s" gives the condition %s', async (text, condition) => {
  expect((await cardWith(text)).condition).toBe(condition);
});
