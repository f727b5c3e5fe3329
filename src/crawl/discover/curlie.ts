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

/** A table that has been through a spreadsheet or a data frame may spell 10 as `10.0`, `"10"` or `1.0E+01`. */
function idOf(cell: string): number | undefined {
  const id = Number(
    cell
      .replace(/["\s]/g, '')
      .replace(/,(?=0{1,2}$|\d+e)/i, '.')
      .replaceAll(',', '') || undefined,
  );
  return Number.isInteger(id) ? id : undefined;
}

const unquoted = (cell: string): string => cell.trim().replace(/^"(.*)"$/, '$1');

/** The sites in each of these categories and below it. `dump` is the tar.gz, or a folder that it was unpacked into. */
export async function readCurlie(dump: string, categories: string[]): Promise<CurlieCategory[]> {
  const wanted = categories.map((path) => {
    const key = pathKey(path);
    return {
      path,
      key,
      lastStep: `/${key.split('/').at(-2)}/`,
      ids: new Set<number>(),
      alike: [] as string[],
      urls: [] as string[],
    };
  });
  // Two passes, since the archive may hold sites before their categories and millions of sites are not worth keeping.
  await readRows(dump, CATEGORY_FILES, (row) => {
    const [cell, path = ''] = row.split('\t', 2).map(unquoted);
    const [id, key] = [idOf(cell), pathKey(path)];
    if (id === undefined) return;
    for (const one of wanted) {
      if (key.startsWith(one.key)) one.ids.add(id);
      else if (key.endsWith(one.lastStep) && one.alike.length < SUGGESTIONS) one.alike.push(path);
    }
  });
  if (wanted.some(({ ids }) => ids.size > 0)) {
    let address: string | undefined;
    await readRows(dump, SITE_FILES, (row) => {
      // A description may break its row into lines, of which the first has the address and the last the id.
      const first = unquoted(row.split('\t', 1)[0]);
      if (address === undefined || /^\w+:\/\/\S+$/.test(first)) address = first;
      const id = row.includes('\t') ? idOf(row.slice(row.lastIndexOf('\t') + 1)) : undefined;
      if (id === undefined) return;
      // A copy, since a slice would keep its whole chunk in memory.
      for (const { ids, urls } of wanted) if (ids.has(id)) urls.push(Buffer.from(address).toString());
      address = undefined;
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
