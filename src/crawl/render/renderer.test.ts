import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { carCards, dealer, openTestStore, page, range, redirect, serve } from '../testing/site.ts';
import { findChromium } from './chromium.ts';

const SHOW = `const show = async (number) => (await fetch('/api?page=' + number)).text(), results = document.getElementById('results');`;
const SCRIPTS = {
  'load more': `${SHOW} let number = 0; const button = document.createElement('button'); button.textContent = 'Load more';
    button.onclick = async () => { results.insertAdjacentHTML('beforeend', await show(number++)); button.hidden = number === 3; };
    results.after(button); button.click();`,
  scrolling: `${SHOW} let number = 0, busy; results.style.minHeight = '3000px';
    const more = async () => { if (busy || number === 3) return; busy = true; results.insertAdjacentHTML('beforeend', await show(number++)); busy = false; };
    addEventListener('scroll', more); setTimeout(more, 600);`,
  'a next button that replaces the list': `${SHOW} let number = 0; const button = document.createElement('button'); button.textContent = 'Next';
    button.onclick = async () => { results.innerHTML = await show(number++); button.disabled = number === 3; };
    results.after(button); button.click();`,
};

const shop = (script: string, special = (_url: URL) => undefined) =>
  serve(
    dealer(18, (url) => {
      const number = Number(url.searchParams.get('page'));
      if (url.pathname === '/api') return carCards(range(number * 6, number * 6 + 6));
      if (url.pathname === '/app.js') return { headers: { 'content-type': 'text/javascript' }, body: script };
      if (url.pathname === '/used-cars')
        return page('Used cars for sale', '<div id="results"></div><script src="/app.js"></script>');
      return special(url);
    }),
  );

// CI installs Chromium, so there these never skip.
describe.skipIf(!findChromium() && !process.env.CI)('in Chromium', () => {
  test.each(Object.keys(SCRIPTS))('a list is unfolded by %s', async (name) => {
    const site = await shop(SCRIPTS[name]);
    const { crawl, listings } = await openTestStore();
    expect(await crawl(site.url)).toMatchObject([{ state: 'complete', listings: 18, rendered: 1 }]);
    expect((await listings()).filter(({ fields }) => fields.colour)).toHaveLength(18);
    expect(site.paths(/used-cars|photo/)).toEqual(['/used-cars']);
    expect(site.requests.filter(({ headers }) => !headers['user-agent'].startsWith('Polyglean/'))).toEqual([]);
  });

  test('a page reaches no private address, and nothing that robots.txt forbids', async () => {
    const inner = await serve(() => 'secret');
    const udp = createSocket('udp4').bind(0, '127.0.0.1');
    await once(udp, 'listening');
    onTestFinished(() => void udp.close());
    const datagrams = [];
    udp.on('message', (message) => datagrams.push(message));
    const script = `const inner = '${inner.url}';
      for (const url of [inner, '/hop', '/closed']) fetch(url).catch(() => {});
      new WebSocket(inner.replace('http', 'ws')); new Image().src = inner; navigator.sendBeacon(inner); open(inner);
      new Worker(URL.createObjectURL(new Blob(['fetch("' + inner + '"); new WebSocket("ws://${inner.host}")'])));
      document.body.insertAdjacentHTML('beforeend', '<iframe src="' + inner + '"></iframe><link rel="preconnect" href="' + inner + '"><link rel="prefetch" href="' + inner + '">');
      const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }, { urls: 'turn:${inner.host}?transport=tcp', username: 'a', credential: 'b' }] });
      peer.createDataChannel('x'); peer.createOffer().then((offer) => peer.setLocalDescription(offer));
      ${SCRIPTS['load more']}`;
    const answers = { '/hop': redirect(inner.url), '/robots.txt': 'User-agent: *\nDisallow: /closed' };
    const site = await shop(script, ({ pathname }) => answers[pathname]);
    const [report] = await (await openTestStore()).crawl(`${site.url}used-cars`, { details: false });
    expect(report).toMatchObject({ listings: 18, skipped: { 'private-address': 1, robots: 1 } });
    expect([inner.connections, datagrams, site.paths(/closed/)]).toEqual([0, [], []]);
  });
});

test('without Chromium, the report says that the site needs it', async () => {
  const site = await shop(SCRIPTS['load more']);
  const [report] = await (await openTestStore()).crawl(site.url, { browser: '/no/such/chromium' });
  expect(report).toMatchObject({
    state: 'partial',
    skipped: { 'needs-browser': 1 },
    note: expect.stringContaining('Chromium was not found'),
  });
});

test('pages that have their content are not rendered, whatever their scripts', async () => {
  const site = await serve((url, ...rest) => {
    const html = dealer(6)(url, ...rest);
    return html && `${html}<script src="/analytics.js"></script>`;
  });
  const [report] = await (await openTestStore()).crawl(site.url, { browser: false, exhaustive: true });
  expect([report.state, report.listings, site.paths(/about/)]).toEqual(['complete', 6, ['/about']]);
});
