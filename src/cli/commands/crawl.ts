import { type Command, InvalidArgumentError } from 'commander';
import {
  addAllowHostOption,
  addBrowserOptions,
  addExpiryOption,
  addQueueOptions,
  addStoreOption,
  addWeightsOption,
  repeated,
  wholeNumber,
} from '../options.ts';
import type { CrawlFlags } from '../run-crawl.ts';

function header(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([\w-]+):\s*([\t\x20-\x7e]*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as "Name: value", in ASCII.');
  return { ...earlier, [name]: value!.trim() };
}

export function addCrawlCommand(program: Command): void {
  const command = program
    .command('crawl')
    .description('spider sites, extract and store; run it again to resume or refresh')
    .argument(
      '[url...]',
      'home pages, searches or detail pages, or files of them (default: the sites that discover found)',
    )
    .option('--domain <domain>', 'look only for this domain, a built-in name or a folder (repeatable)', repeated)
    .option('--as <domain>', 'skip categorization: the records on these sites belong to this domain')
    .option('--max-pages <count>', 'fetch at most this many pages from each site in this run', wholeNumber(1))
    .option(
      '--delay <milliseconds>',
      'the pause between two requests to one host (default: 1000)',
      wholeNumber(0, 120_000),
    )
    .option('--include <glob>', 'follow only links that match (repeatable)', repeated)
    .option('--exclude <glob>', 'follow no link that matches (repeatable)', repeated)
    .option('--no-details', 'do not open the detail pages of listed records')
    .option('--exhaustive', 'also follow the kinds of link that have led nowhere')
    .option('-H, --header <header>', 'send "Name: value" to the hosts that you named (repeatable)', header)
    .option('--timeout <seconds>', 'the limit for one request (default: 30)', wholeNumber(1, 3600))
    .option('--concurrency <count>', 'how many sites are crawled side by side (default: 32)', wholeNumber(1, 1000))
    .option('--warc <file>', 'add all that is fetched to this archive (.warc or .warc.gz)')
    .option('--reextract', 'fetch nothing, and extract the kept pages again')
    .option('--json', 'print the reports as JSON, one line a site');
  addQueueOptions(
    addBrowserOptions(addAllowHostOption(command, 'links')),
    ['warc', 'reextract', 'concurrency', 'json', 'expireAfter'],
    'here',
  );
  addStoreOption(addWeightsOption(addExpiryOption(command))).action(async (inputs: string[], flags: CrawlFlags) => {
    const { runCrawl } = await import('../run-crawl.ts');
    await runCrawl(inputs, flags);
  });
}
