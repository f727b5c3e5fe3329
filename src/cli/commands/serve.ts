import { type Command, Option } from 'commander';
import { DEFAULT_PORT } from '../../server/options.ts';
import { readInterval } from '../interval.ts';
import { addAllowHostOption, addStoreOption, addWeightsOption, repeated, wholeNumber } from '../options.ts';
import type { ServeFlags } from '../run-server.ts';
import { DEFAULT_CORPUS } from './corpus.ts';

export const portOption = (): Option =>
  new Option('--port <number>', '0 takes a free one')
    .env('POLYGLEAN_PORT')
    .argParser(wholeNumber(0, 65_535))
    .default(DEFAULT_PORT);

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the web app, and the HTTP API under /api')
    .addOption(portOption())
    .addOption(new Option('--host <address>', 'any but a loopback address needs POLYGLEAN_TOKEN').env('POLYGLEAN_HOST'))
    .option('--refresh-every <interval>', 'crawl each crawled site again this often, such as 6h or 1d', readInterval)
    .option('--domain <folder>', 'also serve this domain of your own (repeatable)', repeated)
    .option('--domains <folder>', 'where the app keeps the domains that it makes or changes', 'polyglean-domains')
    .option('--corpus <folder>', 'where the app keeps the pages that are labelled in it', DEFAULT_CORPUS);
  addStoreOption(addWeightsOption(addAllowHostOption(command, 'crawls and webhooks'))).action(
    async (flags: ServeFlags) => {
      const { runServer } = await import('../run-server.ts');
      await runServer(flags);
    },
  );
}
