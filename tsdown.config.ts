import { join } from 'node:path';
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { chunkByStart } from './scripts/start-chunks.ts';

/** What the short commands import, some 450 files as published, and all that must share their copy of zod. */
const BUNDLED = [
  '@exodus/bytes',
  '@hono/zod-openapi',
  '@modelcontextprotocol/sdk',
  'commander',
  'csv-stringify',
  'encoding-sniffer',
  'entities',
  'fastest-levenshtein',
  'htmlparser2',
  'jsonrepair',
  'kysely',
  'libphonenumber-js',
  'quick-lru',
  'string-width',
  'yaml',
  'zod',
];

const STARTS = {
  cli: ['src/cli/main.ts'],
  extract: ['src/cli/print-extraction.ts'],
  query: ['src/cli/run-query.ts', 'src/store/sqlite.ts'],
  store: ['src/store/store.ts', 'src/store/sqlite.ts'],
  worker: ['src/input/worker.ts'],
};

export default defineConfig({
  entry: {
    cli: 'src/cli/main.ts',
    index: 'src/index.ts',
    worker: 'src/input/worker.ts',
    'api-thread': 'src/server/threads/api-thread.ts',
  },
  platform: 'node',
  fixedExtension: false,
  dts: { entry: 'src/index.ts' },
  logLevel: 'warn',
  checks: { pluginTimings: false },
  deps: {
    alwaysBundle: (id, importer) =>
      !importer?.endsWith('.d.ts') && BUNDLED.some((name) => `${id}/`.startsWith(`${name}/`)),
    onlyBundle: false,
  },
  inputOptions: { preserveEntrySignatures: 'allow-extension' },
  outputOptions: (options) => ({
    ...options,
    comments: { legal: true, jsdoc: false, annotation: false },
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkByStart(STARTS) }] },
    plugins: [license({ thirdParty: { output: join(options.dir!, 'LICENSES.txt') } })],
  }),
});
