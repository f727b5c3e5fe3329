/** Follows each page of the docs as a reader would. docs/development.md tells what is done with each kind of block. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { Polyglean } from '../../src/library/polyglean.ts';
import { loadOntology } from '../../src/ontology/load.ts';
import { languageSchema, lexiconSchema, stereotypesSchema } from '../../src/ontology/schema.ts';
import { parseQuery } from '../../src/query/parse-query.ts';
import { hasPostgres, sqlite } from '../../src/store/testing/databases.ts';
import { type Block, blocksOf, namesFile, PAGES, textOf, tokensOf } from './pages.ts';
import { SITES, type Stage, setStage } from './stage.ts';

const SCHEMAS = { language: languageSchema, lexicon: lexiconSchema, stereotypes: stereotypesSchema };
const TSX = import.meta.resolve('tsx');

const web = await startSampleWeb({ only: Object.values(SITES), scale: 0.15, log: false });
const ontology = await loadOntology();
const store = await sqlite.newLocation();
beforeAll(async () => {
  const glean = await Polyglean.open(store);
  await glean.import(['samples/pages']);
  const access = { delayMs: 0, browser: false, env: {}, allowHosts: web.hosts };
  await glean.discover('cars', { ...access, directories: [`${web.directoryUrl}cars/`] });
  await glean.close();
});
afterAll(() => web.close());

const squeezed = (text: string) => text.replace(/[^\S\n]+/g, ' ');

function expectQuery(expression: string, language?: string) {
  const { condition } = parseQuery(ontology, 'cars', expression, { language });
  // Nearly anything parses, as free text.
  expect(JSON.stringify(condition), expression).not.toContain('"search"');
}

/** Gives what the block printed. */
async function follow(block: Block, printed: string, { folder, terminal, localized }: Stage): Promise<string> {
  const { language, role, text } = block;
  const lines = text.split('\n');
  if (namesFile(block)) {
    mkdirSync(dirname(join(folder, role)), { recursive: true });
    writeFileSync(join(folder, role), `${text}\n`);
  } else if (language === 'sh') {
    let output = '';
    for (const line of lines) output += await terminal.run(localized(line));
    return output;
  } else if (language === 'js' || language === 'ts') {
    writeFileSync(join(folder, `example.${language}`), localized(text));
    return terminal.run(`node ${language === 'ts' ? `--import ${TSX}` : ''} example.${language}`);
  } else if (language === 'text') for (const line of lines) expect.soft(squeezed(printed)).toContain(squeezed(line));
  else if (language === 'query') for (const [at, line] of lines.entries()) expectQuery(line, role?.split(',')[at]);
  else if (language === 'yaml') SCHEMAS[role].parse(parse(text, { schema: 'failsafe' }));
  else if (language === 'json' && role === 'fields') {
    const records = printed.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line).fields : []));
    expect(records).toContainEqual(expect.objectContaining(JSON.parse(text)));
  } else if (language === 'json') JSON.parse(text);
  else throw new Error(`Nothing is known to do with a block of "${language}":\n${text}`);
  return printed;
}

const examplesOf = (page: string) => blocksOf(page).filter(({ role }) => role !== 'untested');

test.for(PAGES.filter((page) => examplesOf(page).length > 0))('%s', { timeout: 180_000 }, async (page, { skip }) => {
  skip(!hasPostgres && textOf(page).includes('postgres://ann@'), 'it needs PostgreSQL');
  const stage = await setStage(page, web, store);
  let printed = '';
  for (const block of examplesOf(page)) printed = await follow(block, printed, stage);
});

test('the conditions in the table of docs/queries.md are read as conditions', () => {
  const table = tokensOf(textOf('docs/queries.md')).find(({ type }) => type === 'table');
  const examples = table.rows.flatMap(([{ tokens }]) => tokens.filter(({ type }) => type === 'codespan'));
  const conditions = examples.map(({ text }) => text).filter((text) => /^\w+ /.test(text));
  expect(conditions.length).toBeGreaterThan(8);
  for (const condition of conditions) expectQuery(condition);
});
