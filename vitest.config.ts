import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 60_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    globalSetup: 'testing/global-setup.ts',
    projects: [
      { test: { ...timeouts, name: 'node', include: ['{src,bench,scripts,demo,testing}/**/*.test.ts'] } },
      {
        test: {
          ...timeouts,
          name: 'app',
          testTimeout: 120_000,
          include: ['web/**/*.test.ts'],
          globalSetup: 'web/testing/build-once.ts',
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
