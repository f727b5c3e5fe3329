import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpServer } from './server.ts';
import { type McpOptions, Workspace } from './workspace.ts';

/** Room for the largest page that `extract_page` takes, where JSON needs six bytes for each character. */
const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

/** Serves the Model Context Protocol on standard input and output, until the input ends. */
export async function serveMcp(options: McpOptions): Promise<void> {
  const server = createMcpServer(await Workspace.check(options));
  const ended = once(process.stdin, 'end');
  const closed = new Promise<void>((resolve) => {
    server.server.onclose = resolve;
  });
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }));
  // Requests that came before the end are still answered: the process lives until they are done.
  await Promise.race([ended, closed]);
}
