/** Holds the reference pages to what the product offers. */
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'tsdown';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import * as library from '../../src/index.ts';
import { Matches } from '../../src/library/matches.ts';
import { folderWith } from '../folders.ts';
import { blocksOf, PAGES, textOf } from './pages.ts';

describe('docs/commands.md', () => {
  const sections = new Map(
    textOf('docs/commands.md')
      .split('\n## ')
      .map((section) => [section.split('\n', 1)[0], section]),
  );
  const optionsIn = (text: string) => text.match(/--[a-z][a-z-]*/g) ?? [];
  const firstCells = (text: string) => text.match(/^\|[^|]*/gm)?.join(' ') ?? '';
  const shared = optionsIn(firstCells(sections.get('Shared options')));
  const { commands } = createProgram();

  test('has a section for each command and no other', () => {
    const documented = [...sections.keys()].filter((name) => /^[a-z]/.test(name));
    expect(documented.sort()).toEqual(commands.map((command) => command.name()).sort());
  });

  test.for(commands.map((command) => [command.name(), command]))('agrees with %s --help', ([name, command]) => {
    const section = sections.get(name);
    const offered = [command, ...command.commands].flatMap(({ options }) => options.map(({ long }) => long));
    expect(offered.filter((option) => ![...optionsIn(section), ...shared].includes(option))).toEqual([]);
    expect(optionsIn(firstCells(section)).filter((option) => !offered.includes(option))).toEqual([]);
    for (const subcommand of command.commands) expect(firstCells(section)).toContain(`\`${subcommand.name()}`);
  });
});

test('docs/library.md names every export, and every member of those', async () => {
  const glean = await library.Polyglean.open(join(folderWith(), 'store.sqlite'));
  const methodsOf = (prototype: object) => Object.getOwnPropertyNames(prototype).filter((one) => one !== 'constructor');
  const objects = [glean, glean.datasets, glean.duplicates, glean.searches, glean.wrappers];
  const names = [
    ...Object.keys(library),
    ...Object.keys(library.domains).map((name) => `domains.${name}`),
    ...Object.keys(library.corpora).map((name) => `corpora.${name}`),
    ...[...objects.map(Object.getPrototypeOf), Matches.prototype].flatMap(methodsOf),
  ];
  await glean.close();
  const page = textOf('docs/library.md');
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});

test("the docs' programs pass strict TypeScript, against the declarations that are published", async () => {
  const programs = PAGES.flatMap((page) =>
    blocksOf(page)
      .filter(({ language }) => language === 'ts' || language === 'js')
      .map(({ language, text }, index) => [`${page.replaceAll('/', '-')}-${index}.${language}`, text]),
  );
  const compilerOptions = { strict: true, module: 'NodeNext', types: ['node'], checkJs: true, noEmit: true };
  const folder = folderWith({
    ...Object.fromEntries(programs),
    'package.json': '{"type": "module"}',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const installed = join(folder, 'node_modules', 'polyglean');
  mkdirSync(installed, { recursive: true });
  copyFileSync('package.json', join(installed, 'package.json'));
  for (const name of ['@types', 'undici']) symlinkSync(resolve('node_modules', name), join(installed, '..', name));
  await build({ logLevel: 'warn', outDir: join(installed, 'dist') });
  const tsc = spawnSync(resolve('node_modules/.bin/tsc'), { cwd: folder, encoding: 'utf8' });
  expect(tsc).toMatchObject({ stdout: '', status: 0 });
}, 240_000);
