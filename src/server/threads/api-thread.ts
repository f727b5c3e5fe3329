/** The entry of a lane's thread. */
import { parentPort, type TransferListItem, workerData } from 'node:worker_threads';
import { usePlugins } from '../../plugins/plugins.ts';
import { startApi } from '../api.ts';
import type { FromThread, ThreadData, ToThread } from './messages.ts';

const { lane, options, plugins, generation } = workerData as ThreadData;
await usePlugins(plugins);
const api = await startApi(options, generation, [lane]);
const port = parentPort!;
const running = new Map<number, AbortController>();

async function answer({ id, url, ...init }: Extract<ToThread, { kind: 'request' }>): Promise<void> {
  const abort = new AbortController();
  running.set(id, abort);
  const response = await api.fetch(new Request(url, { ...init, signal: abort.signal }));
  running.delete(id);
  // Handing a stream over costs a channel of its own, which only downloads and events are worth.
  const { headers, status } = response;
  const isWhole = headers.get('content-type')?.startsWith('application/json') && !headers.has('content-disposition');
  const body = isWhole && response.body ? await response.arrayBuffer() : response.body;
  const message: FromThread = { id, status, headers: [...headers], body };
  port.postMessage(message, body ? [body as TransferListItem] : []);
}

port.on('message', async (message: ToThread) => {
  if (message.kind === 'request') await answer(message);
  else if (message.kind === 'abort') running.get(message.id)?.abort();
  else {
    await api.close();
    process.exit();
  }
});
