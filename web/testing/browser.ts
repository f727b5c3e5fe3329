/** For tests and pictures: the built app on a real server, in Chromium. */
import { join } from 'node:path';
import axe from 'axe-core';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { findChromium } from '../../src/crawl/render/chromium.ts';
import type { Input } from '../../src/input/read-pages.ts';
import { PACKAGE_ROOT } from '../../src/ontology/package-root.ts';
import type { ServeOptions } from '../../src/server/options.ts';
import { startTestServer, type TestServer } from '../../src/server/testing/server.ts';

export interface Visitor {
  /** The browser's own language, which the app follows. */
  language?: string;
  phone?: boolean;
  dark?: boolean;
}

export interface TestApp {
  server: TestServer;
  /** Opens a path in a new browser profile, and closes the one before. */
  open(path: string, visitor?: Visitor): Promise<Page>;
  /** Fails if any page threw an error or broke the content security policy. */
  close(): Promise<void>;
}

/** The bundled corpus's pages of these domains, to seed a store with. */
export const corpusPages = (...domains: string[]): Input[] => domains.map((name) => join(PACKAGE_ROOT, 'corpus', name));

export async function startApp(pages: Input[] = [], options: Partial<ServeOptions> = {}): Promise<TestApp> {
  const server = await startTestServer(pages, options);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'],
  });
  const faults: string[] = [];
  let context: BrowserContext | undefined;
  return {
    server,
    async open(path, { language = 'en-GB', phone, dark } = {}) {
      await context?.close();
      context = await browser.newContext({
        locale: language,
        viewport: phone ? { width: 390, height: 844 } : { width: 1440, height: 960 },
        colorScheme: dark ? 'dark' : 'light',
        reducedMotion: 'reduce',
      });
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on('console', (message) => {
        const isOurs = message.location().url.includes('/assets/');
        if (isOurs && message.type() === 'error' && !message.text().startsWith('Failed to load'))
          faults.push(message.text());
      });
      await page.goto(new URL(path, server.url).href);
      await page.locator('main h1, main [role=alert]').first().waitFor({ state: 'attached' });
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
      if (faults.length > 0) throw new Error(`The app failed in the browser:\n${faults.join('\n')}`);
    },
  };
}

/** Waits until nothing on the page says that it is loading. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
}

/** Fails on axe's serious and critical findings, and on a page that is wider than its window. */
export async function expectAccessible(page: Page): Promise<void> {
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ iframes: false, resultTypes: ['violations'] })",
  );
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}\n${nodes[0].failureSummary}`);
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
    findings.push('The page scrolls sideways.');
  if (findings.length > 0) throw new Error(findings.join('\n\n'));
}

/** Saves NAME.png in the folder that POLYGLEAN_SCREENSHOTS names, if it is set. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.POLYGLEAN_SCREENSHOTS;
  if (!folder) return;
  await settled(page);
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
