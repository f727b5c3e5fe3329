import { parentPort, workerData } from 'node:worker_threads';
import type { PageInput } from '../extract/types.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadPlugins } from '../plugins/plugins.ts';
import { extractPage } from './extract-page.ts';

const extractor = await loadExtractor({ ...workerData, plugins: await loadPlugins(workerData.plugins) });
const port = parentPort!;
port.on('message', (page: PageInput) => port.postMessage(extractPage(extractor, page)));
// The first message only tells that this thread is ready.
port.postMessage(null);
