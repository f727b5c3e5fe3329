import { type Command, Option } from 'commander';
import {
  addAllowHostOption,
  addBrowserOptions,
  addQueueOptions,
  addStoreOption,
  addWeightsOption,
  commaList,
  repeated,
  wholeNumber,
} from '../options.ts';
import type { DiscoverFlags } from '../run-discovery.ts';

const EXAMPLES = `
Examples:
  polyglean discover --domain cars --directory https://directory.example/motoring/
  polyglean discover --domain homes --searxng http://localhost:8888 --language de,pl
  polyglean discover --domain jobs --curlie curlie-rdf-all.tar.gz --category Business/Employment
  BRAVE_API_KEY=… polyglean discover --domain cars --brave --like https://cars.example/used --queries 0

Then "polyglean crawl" harvests the fit sites.`;

export function addDiscoverCommand(program: Command): void {
  const command = program
    .command('discover')
    .description('find sites of a domain, and store those that fit')
    .requiredOption('--domain <domain>', 'a built-in name or a folder (repeatable)', repeated)
    .option('--directory <url>', 'a directory page, with the categories below it (repeatable)', repeated)
    .option('--curlie <file>', "Curlie's dump, packed or unpacked")
    .option('--category <path>', 'a category of that dump, with all below it (repeatable)', repeated)
    .addOption(new Option('--searxng <url>', 'search with this SearXNG instance').env('SEARXNG_URL'))
    .option('--brave', 'search with Brave; BRAVE_API_KEY holds the key')
    .addOption(new Option('--brave-url <url>', "the address of Brave's web search").env('BRAVE_API_URL'))
    .option('--language <tags>', 'search in these, such as de,ja (default: all that the domain has)', commaList)
    .option('--queries <count>', 'made from the domain in each language (default: 4)', wholeNumber(0, 100))
    .option('--query <words>', 'search for these words too (repeatable)', repeated)
    .option('--search-pages <count>', 'pages of results for each query (default: 1)', wholeNumber(1, 10))
    .option('--like <url>', 'find sites like the one with this page (repeatable)', repeated)
    .option('--max-sites <count>', 'check at most this many sites (default: 500)', wholeNumber(1))
    .option('--max-pages <count>', 'try at most this many pages of a site (default: 25)', wholeNumber(1, 1000))
    .option('--delay <milliseconds>', 'between two requests to one host (default: 1000)', wholeNumber(0, 60_000))
    .option('--json', 'print the whole report as JSON, one line a domain')
    .addHelpText('after', EXAMPLES);
  addQueueOptions(addBrowserOptions(addAllowHostOption(command, 'discovery')), ['json']);
  addStoreOption(addWeightsOption(command)).action(async (flags: DiscoverFlags) => {
    const { runDiscovery } = await import('../run-discovery.ts');
    await runDiscovery(flags);
  });
}
