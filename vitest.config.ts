import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,bench,scripts,demo,samples}/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 180_000 },
});
