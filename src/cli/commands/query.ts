import type { Command } from 'commander';
import { addOutputOptions, addStoreOption, repeated, wholeNumber } from '../options.ts';
import type { QueryFlags } from '../print-query.ts';

const EXAMPLES = `
Examples:
  polyglean query cars 'make = Toyota AND (year >= 2015 OR NOT price > 10000 EUR)' --sort price
  polyglean query homes 'rooms between 2 and 3 AND features has balcony' --output flats.xlsx
  polyglean query jobs 'title contains nurse AND salary > 40k GBP per year' --count`;

export function addQueryCommand(program: Command): void {
  const command = program
    .command('query')
    .description('search the stored listings')
    .argument('<domain>', 'a name or a folder')
    .argument('[expression...]', 'what listings must satisfy; put it in quotes')
    .option('--language <tag>', 'the language that the expression is written in (default: en)')
    .option('--currency <code>', 'of amounts that name none (default: EUR)')
    .option('--sort <attribute>', 'lowest first; -price or price:desc for highest first (repeatable)', repeated)
    .option('--limit <count>', 'print at most this many (default: all, or 50 in a table on a terminal)', wholeNumber(0))
    .option('--count', 'print only the number of matches')
    .addHelpText('after', EXAMPLES);
  addStoreOption(addOutputOptions(command)).action(async (domain: string, words: string[], flags: QueryFlags) => {
    const { printQuery } = await import('../print-query.ts');
    await printQuery(domain, words.join(' '), flags);
  });
}
