import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../testing/command.ts';
import { folderWith } from '../../testing/folders.ts';
import { shared } from '../../testing/shared.ts';
import { PACKAGE_ROOT } from '../ontology/package-root.ts';

const PAGES = join(PACKAGE_ROOT, 'samples/pages');
const CARS = join(PAGES, 'cars-en.html');

/** Only the built package starts threads. */
const built = async () => import(join(await shared('package'), 'dist/index.js'));

test.each([
  ['loaded domains', async ({ loadExtractor }) => ({ ontology: (await loadExtractor()).ontology })],
  ["a function that is meant for the program's other calls", async () => ({ onWait() {} })],
])('input that is large enough for threads is read with %s among the options', async (_, optionsOf) => {
  const library = await built();
  const pipeline = await library.Pipeline.load({ threads: 2, ...(await optionsOf(library)) });
  const large = { source: 'large', bytes: Buffer.concat([readFileSync(CARS), Buffer.alloc(17 * 2 ** 20, ' ')]) };
  const counts = [];
  for await (const { records } of pipeline.extract([large])) counts.push(records.length);
  expect(counts).toEqual([5]);
});

test.each(['polyglean.sqlite', 'listings'])(
  'importing the folder that holds the store %s loses nothing',
  async (name) => {
    const folder = folderWith();
    const glean = await (await built()).Polyglean.open(join(folder, name));
    onTestFinished(() => glean.close());
    await glean.import([CARS]);
    await glean.import([folder]);
    // As in "import *".
    const files = ['', '-wal', '-shm'].map((ending) => join(folder, name + ending));
    expect((await glean.import(files)).failures.map(({ source }) => source)).toEqual(files);
    // A command that finds no lock takes itself for the last to leave, and deletes the log.
    await runCommand(folder, ['import', CARS, '--db', name]);
    await glean.import([PAGES]);
    const { stdout } = await runCommand(folder, ['query', 'cars', '--count', '--db', name]);
    expect(Number(stdout)).toBe(15);
  },
);
