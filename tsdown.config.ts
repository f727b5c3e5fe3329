import { join } from 'node:path';
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { chunkByStart } from './scripts/start-chunks.ts';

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
  // What package.json lists under devDependencies is bundled, and the rest is installed beside it.
  deps: { onlyBundle: false },
  inputOptions: { preserveEntrySignatures: 'allow-extension' },
  outputOptions: (options) => ({
    ...options,
    comments: { legal: true, jsdoc: false, annotation: false },
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkByStart(STARTS) }] },
    plugins: [license({ thirdParty: { output: join(options.dir!, 'LICENSES.txt') } })],
  }),
});
