import { type Command, Option } from 'commander';
import { addStoreOption, reportFormatOption, wholeNumber } from '../options.ts';
import type { MarketFlags } from '../print-market.ts';

const EXAMPLES = `
Examples:
  polyglean market cars 'make = Toyota AND model = Corolla' --by year
  polyglean market homes 'offer = rent' --by country --currency USD
  polyglean market cars --of mileage --by fuel`;

export function addMarketCommand(program: Command): void {
  const command = program
    .command('market')
    .description('show the count, median and quartiles of the prices of stored listings')
    .argument('<domain>', 'a name or a folder')
    .argument('[expression...]', 'what listings must satisfy; put it in quotes')
    .option('--by <attribute>', 'a row for each of its values, or for each band of its numbers')
    .option('--of <attribute>', "what to summarize (default: the domain's price)")
    .addOption(
      new Option('--paid <kind>', 'which amounts to summarize (default: what most matches have)').choices([
        'once',
        'monthly',
      ]),
    )
    .option('--limit <count>', 'show at most this many values of --by (default: 50)', wholeNumber(1))
    .option('--language <tag>', 'the language of the expression and of the values shown (default: en)')
    .option('--currency <code>', "of the figures, and of amounts that name none (default: the language's, or EUR)")
    .option('--units <units>', "of the figures, and of bare numbers: mi,sqft (default: the language's)")
    .addOption(reportFormatOption())
    .addHelpText('after', EXAMPLES);
  addStoreOption(command).action(async (domain: string, words: string[], flags: MarketFlags) => {
    const { printMarket } = await import('../print-market.ts');
    await printMarket(domain, words.join(' '), flags);
  });
}
