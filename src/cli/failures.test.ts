import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCommand, startCommand } from '../../testing/command.ts';
import { folderWith } from '../../testing/folders.ts';
import { PACKAGE_ROOT } from '../ontology/package-root.ts';
import { openDatabase } from '../store/sqlite-driver.ts';

const PAGES = join(PACKAGE_ROOT, 'samples/pages');
const CARS = join(PAGES, 'cars-en.html');
const STORE = 'polyglean.sqlite';
/** No file may grow past this many blocks of 512 bytes. */
const diskOf = (blocks: number, redirection = '') => `ulimit -f ${blocks}; exec "$@" ${redirection}`;
/** File modes bind root only once it has given up the right to pass over them. */
const AS_USER = process.getuid?.() === 0 ? 'exec setpriv --bounding-set=-dac_override "$@"' : undefined;
const SOON = { timeout: 50_000 };

let filled: Buffer | undefined;

/** A folder with a store of five cars. */
async function folderWithStore(files: Record<string, string> = {}) {
  if (!filled) {
    const folder = folderWith();
    await runCommand(folder, ['import', CARS]);
    filled = readFileSync(join(folder, STORE));
  }
  return folderWith({ [STORE]: filled, ...files });
}

const countCars = async (folder: string) => Number((await runCommand(folder, ['query', 'cars', '--count'])).stdout);
const read = (folder: string, file: string) => readFileSync(join(folder, file), 'utf8');
const failure = (message: RegExp, status = 1) => ({ status, stdout: '', stderr: expect.stringMatching(message) });

const PRINTING = [
  ['--help'],
  ['extract', CARS],
  ['query', 'cars', '-f', 'xlsx'],
  ['market', 'cars'],
  ['status'],
  ['datasets'],
  ['history', '1'],
  ['duplicates'],
  ['rates', '--show'],
];

describe('standard output', () => {
  test.each(PRINTING)('on a full disk fails %s', async (...words) => {
    const result = await runCommand(await folderWithStore(), words, diskOf(0, '> out'));
    expect(result).toEqual(failure(/^The output cannot be written: file too large\n$/));
  });

  test('that is cut short in the last write fails', async () => {
    expect(await runCommand(folderWith(), ['--help'], diskOf(1, '> out'))).toEqual(failure(/cannot be written/));
  });

  test.each(PRINTING.slice(0, 5))('that its reader has closed ends %s quietly', async (...words) => {
    const { child, result } = await startCommand(await folderWithStore(), words);
    child.stdout.destroy();
    expect(await result).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('gives a page as soon as it is read', async () => {
    const { child, output, result } = await startCommand(folderWith(), ['extract', CARS, '-', '--pages']);
    await expect.poll(() => output.stdout, SOON).toContain('Corolla');
    child.stdin.end(readFileSync(CARS));
    expect((await result).status).toBe(0);
  });
});

test('a SQLite binary that does not load is named as the cause, and extraction needs none', async () => {
  const noAddons = 'NODE_OPTIONS=--no-addons exec "$@"';
  expect(await runCommand(folderWith(), ['import', CARS], noAddons)).toEqual(
    failure(/^The SQLite driver .* is not installed/),
  );
  expect((await runCommand(folderWith(), ['extract', CARS], noAddons)).stdout).toContain('Corolla');
});

describe('an earlier output file survives', () => {
  test.each([
    ['a full disk', ['query', 'cars'], diskOf(1), /^out.csv cannot be written: file too large/],
    ['a missing temporary folder', ['extract', CARS], 'TMPDIR=none exec "$@"', /^The temporary folder none cannot/],
    ['a mistyped input', ['extract', 'missing.html'], undefined, /\nNo page was read, so no file was written/],
    ['its own protection', ['extract', CARS], `chmod 444 out.csv; ${AS_USER ?? 'exec "$@"'}`, /permission denied/],
  ])('%s', async (_, words, shell, message) => {
    const folder = await folderWithStore({ 'out.csv': 'earlier' });
    expect(await runCommand(folder, [...words, '-o', 'out.csv'], shell)).toEqual(failure(message));
    expect([readdirSync(folder), read(folder, 'out.csv')]).toEqual([['out.csv', STORE], 'earlier']);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s', async (signal) => {
    const folder = folderWith({ 'out.jsonl': 'earlier' });
    const { child, result } = await startCommand(folder, ['extract', '-', '-o', 'out.jsonl']);
    await expect.poll(() => readdirSync(folder), SOON).toHaveLength(2);
    child.kill(signal);
    expect((await result).status).toBe(signal);
    expect([readdirSync(folder), read(folder, 'out.jsonl')]).toEqual([['out.jsonl'], 'earlier']);
  });

  test('being the first of many pages', async () => {
    const folder = folderWith({ 'a.HTML': 'earlier', 'b.HTML': readFileSync(CARS) });
    expect(await runCommand(folder, ['extract', '-o', 'a.HTML', 'b.HTML'])).toEqual(failure(/would overwrite/, 2));
  });
});

describe('a store', () => {
  test('on a full disk keeps what it had', async () => {
    const folder = await folderWithStore();
    expect(await runCommand(folder, ['import', PAGES], diskOf(64))).toEqual(failure(/^polyglean.sqlite .*free space/));
    expect(await countCars(folder)).toBe(5);
  });

  test('in a read-only folder is searched and copied, and refuses a write', async () => {
    const folder = await folderWithStore();
    chmodSync(join(folder, STORE), 0o444);
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
    expect((await runCommand(folder, ['query', 'cars', '--count'], AS_USER)).stdout).toBe('5\n');
    expect((await runCommand(folder, ['query', 'courses', '--count'], AS_USER)).stdout).toBe('0\n');
    expect((await runCommand(folder, ['copy', STORE, join(folderWith(), STORE)], AS_USER)).status).toBe(0);
    expect(await runCommand(folder, ['import', PAGES], AS_USER)).toEqual(failure(/^polyglean.sqlite is read-only/));
  });

  test('that is a read-only backup, and so has no search tables, is searched in each way', async () => {
    const folder = await folderWithStore();
    await runCommand(folder, ['copy', STORE, 'backup.sqlite']);
    chmodSync(join(folder, 'backup.sqlite'), 0o444);
    for (const words of [
      ['query', 'cars', 'price < 12000 GBP'],
      ['market', 'cars', '--by', 'make'],
      ['market', 'homes'],
    ]) {
      const result = await runCommand(folder, [...words, '--db', 'backup.sqlite'], AS_USER);
      expect(result).toEqual({ ...(await runCommand(folder, words)), status: 0 });
    }
  });

  test('that is read-only to a server is followed while its owner writes', async () => {
    const folder = await folderWithStore();
    const file = join(folder, STORE);
    const owner = openDatabase(file).exec('update domains set fingerprint = null');
    onTestFinished(() => void owner.close());
    chmodSync(file, 0o444);
    const { output } = await startCommand(folder, ['serve', '--port', '0'], AS_USER);
    await expect.poll(() => output.stderr, SOON).toContain('http');
    const count = async () => (await (await fetch(`${/http\S+/.exec(output.stderr)![0]}api/search/cars`)).json()).count;
    expect(await count()).toBe(5);
    owner.exec('delete from listings where id = 1');
    expect(await count()).toBe(4);
  });

  test('that is copied onto a full disk leaves no file that could pass for the backup', async () => {
    const folder = await folderWithStore();
    expect(await runCommand(folder, ['copy', STORE, 'b.sqlite'], diskOf(64))).toEqual(
      failure(/^b.sqlite .*free space/),
    );
    expect(readdirSync(folder)).toEqual([STORE]);
  });

  const changed = (statement: string) => (bytes: Buffer) => openDatabase(bytes).exec(statement).serialize();
  test.each([
    ['is damaged', (bytes: Buffer) => Buffer.from(bytes).fill(0xab, 8192)],
    ['is damaged inside a row', changed("update listings set fields = 'x' || fields")],
    ['is not a SQLite database', () => readFileSync(CARS)],
    ['was written by a newer Polyglean', changed("insert into polyglean_migrations values ('999-future', '')")],
    ["is another program's database", changed('drop table polyglean_migrations')],
  ])('that %s is left as it is', async (message, spoil) => {
    const bytes = spoil(readFileSync(join(await folderWithStore(), STORE)));
    const folder = folderWith({ [STORE]: bytes });
    for (const words of [
      ['query', 'cars'],
      ['import', CARS],
    ])
      expect(await runCommand(folder, words)).toEqual(failure(new RegExp(`^${STORE} ${message}[^\n]*\n$`)));
    // The header counts each change of the journal's mode.
    expect(readFileSync(join(folder, STORE)).subarray(100).equals(bytes.subarray(100))).toBe(true);
  });

  test('is not made by a command that only reads', async () => {
    const folder = folderWith({ [STORE]: '' });
    expect(await runCommand(folder, ['status'])).toEqual(failure(/^There is no store/));
    expect(read(folder, STORE)).toBe('');
  });

  test('that another program writes to is read at once, and written after a wait that is told', async () => {
    const folder = await folderWithStore();
    const other = openDatabase(join(folder, STORE)).exec('begin immediate');
    const { output, result } = await startCommand(folder, ['import', PAGES]);
    expect(await countCars(folder)).toBe(5);
    await expect.poll(() => output.stderr, SOON).toContain('Waiting for another write');
    other.close();
    expect((await result).status).toBe(0);
    expect(await countCars(folder)).toBeGreaterThan(5);
  });

  test('that another program holds for itself is read after a wait that is told', async () => {
    const folder = await folderWithStore();
    const other = openDatabase(join(folder, STORE)).exec('begin exclusive');
    const { output, result } = await startCommand(folder, ['query', 'cars', '--count']);
    await expect.poll(() => output.stderr, SOON).toContain('Waiting for another write');
    other.close();
    expect((await result).stdout).toBe('5\n');
  });

  test('that several commands make at once holds each listing once', async () => {
    const folder = folderWith();
    const results = await Promise.all([1, 2, 3].map(() => runCommand(folder, ['import', CARS])));
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(await countCars(folder)).toBe(5);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('has all that an import had read before %s, in one file', async (signal, status) => {
    const folder = folderWith();
    const { child, output, result } = await startCommand(folder, ['import', CARS, 'missing.html', '-']);
    await expect.poll(() => output.stderr, SOON).toContain('missing.html');
    child.kill(signal);
    expect(await result).toEqual(failure(/5 new listings.*\nInterrupted/, status));
    expect([readdirSync(folder), await countCars(folder)]).toEqual([[STORE], 5]);
  });
});

test.each([['serve'], ['crawl', 'http://127.0.0.1:9/'], ['import', CARS]])(
  'a mistyped --allow-host stops %s before it makes a store',
  async (...words) => {
    const folder = folderWith();
    expect(await runCommand(folder, [...words, '--allow-host', '*'])).toEqual(failure(/is not a host/, 2));
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('a new domain on a full disk leaves nothing in the way of the next try', async () => {
  const folder = folderWith();
  expect(await runCommand(folder, ['domain', 'new', 'wine'], diskOf(0))).toEqual(failure(/^wine cannot be written/));
  expect(existsSync(join(folder, 'wine'))).toBe(false);
});

test('serving a mistyped store says that it is a new one', async () => {
  const folder = await folderWithStore();
  const started = async (db: string) => {
    const { output } = await startCommand(folder, ['serve', '--port', '0', '--db', db]);
    await expect.poll(() => output.stderr, SOON).toContain('Polyglean is at');
    return output.stderr;
  };
  expect(await started('polygleam.sqlite')).toContain('no store at polygleam.sqlite');
  expect(await started(STORE)).not.toContain('no store');
});
