import { defineConfig, type Plugin } from 'vite';
import { readMessages } from './read-messages.ts';

const interfaceText: Plugin = {
  name: 'interface-text',
  transform: (source, id) =>
    id.endsWith('.yaml') ? { code: `export default ${JSON.stringify(readMessages(source))}`, map: null } : undefined,
};

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [interfaceText],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.txt' },
    // The first with light-dark().
    target: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: { polyfill: false },
  },
});
