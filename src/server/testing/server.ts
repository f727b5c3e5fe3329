/** For tests: a real server on loopback. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pipeline } from '../../input/pipeline.ts';
import type { Input } from '../../input/read-pages.ts';
import { groupDuplicates } from '../../store/duplicates/group-duplicates.ts';
import { importPages } from '../../store/import-pages.ts';
import { Store } from '../../store/store.ts';
import type { ServeOptions } from '../options.ts';
import { type RunningServer, serve } from '../serve.ts';

export interface TestServer extends RunningServer {
  db: string;
  /** A body is sent as JSON. */
  // biome-ignore lint/suspicious/noExplicitAny: tests look into answers freely
  ask(path: string, method?: string, body?: unknown): Promise<{ status: number; body: any }>;
}

/** Serves a store that holds the records of `pages`. It is a new SQLite file unless `db` is given. */
export async function startTestServer(pages: Input[] = [], options: Partial<ServeOptions> = {}): Promise<TestServer> {
  const folder = mkdtempSync(join(tmpdir(), 'polyglean-server-'));
  const db = options.db ?? join(folder, 'store.sqlite');
  if (pages.length > 0) {
    const [pipeline, store] = await Promise.all([Pipeline.load({ domains: options.domains }), Store.open(db)]);
    await importPages(store, pipeline.extractDated(pages), pipeline.ontology)
      .then(() => groupDuplicates(store, { ontology: pipeline.ontology }))
      .finally(() => store.close());
  }
  const server = await serve({
    port: 0,
    domainsFolder: join(folder, 'domains'),
    corpusFolder: join(folder, 'corpus'),
    ...options,
    db,
  });
  return {
    url: server.url,
    db,
    async ask(path, method = 'GET', body = undefined) {
      const sent =
        body === undefined ? {} : { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
      const response = await fetch(new URL(path, server.url), { method, ...sent });
      const isJson = response.headers.get('content-type')?.startsWith('application/json');
      return { status: response.status, body: await (isJson ? response.json() : response.text()) };
    },
    close: () => server.close().then(() => rmSync(folder, { recursive: true })),
  };
}
