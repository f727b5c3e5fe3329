import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { causeOf } from '../../input/input-error.ts';
import { DiscoveryError } from './discovery-error.ts';

/** Its rows are: id, path, number of sites, description. */
const CATEGORY_FILES = '-s.tsv';
/** Its rows are: address, title, description, category id. */
const SITE_FILES = '-c.tsv';
const MAX_ROW_LENGTH = 2 ** 20;
const SUGGESTIONS = 5;

export const CURLIE_CREDIT = 'With content from Curlie.org, the human-edited directory of the web, under CC BY 3.0.';

export interface CurlieCategory {
  urls: string[];
  /** Set where the dump has no such category, or no site in it. */
  error?: DiscoveryError;
}

/** The same for a path as the dump writes it and as a person types it. */
function pathKey(path: string): string {
  const steps = path
    .normalize()
    .toLowerCase()
    .split(/[/>]/)
    .map((step) => step.trim().replaceAll(' ', '_'))
    .filter(Boolean);
  return `${steps.slice(steps[0] === 'top' ? 1 : 0).join('/')}/`;
}

/** The sites in each of these categories and below it. `dump` is the tar.gz, or a folder that it was unpacked into. */
export async function readCurlie(dump: string, categories: string[]): Promise<CurlieCategory[]> {
  const wanted = categories.map((path) => {
    const key = pathKey(path);
    return {
      path,
      key,
      lastStep: `/${key.split('/').at(-2)}/`,
      ids: new Set<string>(),
      alike: [] as string[],
      urls: [] as string[],
    };
  });
  // Two passes, since the archive may hold sites before their categories and millions of sites are not worth keeping.
  await readRows(dump, CATEGORY_FILES, (row) => {
    const [id, path = ''] = row.split('\t', 2);
    const key = pathKey(path);
    for (const one of wanted) {
      if (key.startsWith(one.key)) one.ids.add(id.trim());
      else if (key.endsWith(one.lastStep) && one.alike.length < SUGGESTIONS) one.alike.push(path);
    }
  });
  if (wanted.some(({ ids }) => ids.size > 0)) {
    await readRows(dump, SITE_FILES, (row) => {
      const id = row.slice(row.lastIndexOf('\t') + 1);
      // A copy, since a slice would keep its whole chunk in memory.
      for (const { ids, urls } of wanted)
        if (ids.has(id)) urls.push(Buffer.from(row.split('\t', 1)[0].trim()).toString());
    });
  }
  return wanted.map(({ path, ids, alike, urls }) => {
    const hint = alike.length > 0 ? ` These end alike: ${alike.join(', ')}.` : '';
    const lack = ids.size > 0 ? `no site in ${path}.` : `no category ${path}.${hint}`;
    return { urls, error: urls.length > 0 ? undefined : new DiscoveryError(`${dump} has ${lack}`) };
  });
}

async function readRows(dump: string, suffix: string, onRow: (row: string) => void): Promise<void> {
  let [files, hasColumns] = [0, false];
  let fault: string | undefined;
  const take = (row: string): void => {
    hasColumns ||= row.includes('\t');
    if (row) onRow(row.trimEnd());
  };
  const consume = (stream: NodeJS.EventEmitter): void => {
    files++;
    const decoder = new TextDecoder();
    let rest = '';
    stream.on('data', (chunk: Buffer) => {
      if (fault) return;
      const rows = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
      rest = rows.pop()!;
      if (rest.length > MAX_ROW_LENGTH) fault = 'it has a line of more than a million characters';
      for (const row of rows) take(row);
    });
    stream.on('end', () => take(rest));
  };
  const isWanted = (name: string): boolean => name.toLowerCase().endsWith(suffix);
  try {
    if ((await stat(dump)).isDirectory()) {
      for (const name of (await readdir(dump, { recursive: true })).filter(isWanted).sort()) {
        const stream = createReadStream(join(dump, name));
        consume(stream);
        await finished(stream);
      }
    } else {
      const { list } = await import('tar');
      await list({ file: dump, strict: true, maxReadSize: 2 ** 16, filter: isWanted, onReadEntry: consume });
    }
  } catch (error) {
    fault = (error as NodeJS.ErrnoException).syscall
      ? causeOf(error)
      : `it is no whole tar archive (${(error as Error).message})`;
  }
  if (files === 0) fault ??= `it holds no *${suffix} file`;
  if (!hasColumns) fault ??= `its *${suffix} files have no columns parted by tabs`;
  if (fault) throw new DiscoveryError(`${dump} cannot be read as Curlie's dump: ${fault}`);
}
