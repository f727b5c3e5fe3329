import { expect, test } from 'vitest';
import { carDetail, carList, openTestStore, range, serve } from '../crawl/testing/site.ts';
import { keepUp } from './keep-up.ts';
import { SavedSearches } from './saved-searches.ts';

test("a card's cut is told once the listing's own page has had its say", async () => {
  const { store, crawl, extractor } = await openTestStore();
  const shop = { card: (html: string) => html, detail: (html: string) => html };
  const site = await serve(({ pathname }) => {
    if (pathname === '/used-cars') return shop.card(carList(range(0, 6)));
    return pathname.startsWith('/car/') ? shop.detail(carDetail(Number(pathname.slice(5)) - 1000)) : undefined;
  });
  const seed = `${site.url}used-cars`;
  await crawl(seed);
  const searches = new SavedSearches(store);
  await searches.add({ domain: 'cars' });

  shop.detail = (html) => html.replaceAll('£5,035', '£4,800');
  shop.card = (html) => shop.detail(html).replace('£5,000', '£4,167');
  const interpret = async (_, reading) => {
    await keepUp(store);
    return extractor.interpret(reading);
  };
  await crawl(seed, { interpret });
  await keepUp(store);
  expect((await searches.alerts(1)).map(({ data }) => data.cut.to.amount)).toEqual([4800]);
});
