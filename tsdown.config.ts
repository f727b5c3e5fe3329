import { defineConfig } from 'tsdown';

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
});
