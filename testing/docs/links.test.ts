import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };
import { PAGES, textOf, tokensOf } from './pages.ts';

const ofType = (page: string, ...types: string[]) => tokensOf(textOf(page)).filter(({ type }) => types.includes(type));

function anchorsOf(page: string) {
  const slugger = new Slugger();
  return ofType(page, 'heading').map(({ text }) => slugger.slug(text));
}

function linksOf(page: string) {
  const local = ofType(page, 'link', 'image').filter(({ href }) => !URL.canParse(href));
  return local.map(({ href }) => {
    const [path, anchor] = href.split('#');
    return { href, anchor, target: path ? join(dirname(page), path) : page };
  });
}

test.for(PAGES)('the links, paths and scripts that %s names exist', (page) => {
  const links = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  const paths = ofType(page, 'codespan')
    .map(({ text }) => text)
    .filter((text) => /^(src|web|bench|scripts|testing|demo|models|schemas)\/[a-z\d/.-]*$/.test(text))
    .filter((path) => !existsSync(path) && !existsSync(`${path}.ts`));
  const scripts = [...textOf(page).matchAll(/npm run ([\w:-]*\w)/g)].filter(([, name]) => !packageJson.scripts[name]);
  expect([...links.map(({ href }) => href), ...paths, ...scripts.map(([text]) => text)]).toEqual([]);
});

test('the README leads to every page of the docs', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});
