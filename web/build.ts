import { join } from 'node:path';
import { build } from 'vite';

/** Builds the app into `outDir`, or else into dist/web, where the server looks for it. */
export async function buildApp(outDir?: string): Promise<void> {
  await build({ configFile: join(import.meta.dirname, 'vite.config.ts'), build: { outDir } });
}
