import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../input/input-error.ts';
import { OutputError } from './formats.ts';
import { jsonLines } from './json.ts';
import type { PrintedRecord } from './printed-record.ts';

function cannotSpool(error: unknown): never {
  throw new OutputError(`The temporary folder ${tmpdir()} cannot be written: ${causeOf(error)}. TMPDIR names another.`);
}

/** A header needs to know which domains occur, so the records wait on disk until the last has come. */
export async function* withDomainsKnown<Chunk>(
  records: AsyncIterable<PrintedRecord>,
  format: (records: AsyncIterable<PrintedRecord>, domains: Set<string>) => AsyncIterable<Chunk>,
): AsyncGenerator<Chunk> {
  const folder = await mkdtemp(join(tmpdir(), 'polyglean-')).catch(cannotSpool);
  const file = await open(join(folder, 'records.jsonl'), 'w+').catch(cannotSpool);
  const domains = new Set<string>();
  async function* noted(): AsyncGenerator<PrintedRecord> {
    for await (const record of records) {
      domains.add(record.domain);
      yield record;
    }
  }
  async function* replayed(): AsyncGenerator<PrintedRecord> {
    let rest = '';
    for await (const chunk of file.createReadStream({ start: 0, encoding: 'utf8', autoClose: false })) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop()!;
      for (const line of lines) yield JSON.parse(line);
    }
  }
  try {
    // Where the system allows it, the open file loses its name at once, so that even a killed run leaves nothing.
    await rm(folder, { recursive: true }).catch(() => {});
    let waiting = '';
    for await (const line of jsonLines(noted())) {
      waiting += line;
      if (waiting.length < 2 ** 16) continue;
      await file.appendFile(waiting).catch(cannotSpool);
      waiting = '';
    }
    await file.appendFile(waiting).catch(cannotSpool);
    yield* format(replayed(), domains);
  } finally {
    await file.close();
    await rm(folder, { recursive: true, force: true });
  }
}
