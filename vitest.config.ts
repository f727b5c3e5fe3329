import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,bench,scripts,demo,samples}/**/*.test.ts'],
    globalSetup: 'src/store/testing/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
