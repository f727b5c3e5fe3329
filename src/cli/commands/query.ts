import type { Command } from 'commander';
import { addOutputOptions, addStoreOption, repeated, wholeNumber } from '../options.ts';
import type { QueryFlags } from '../run-query.ts';

const EXAMPLES = `
Examples:
  polyglean query cars 'make = Toyota AND (year >= 2015 OR NOT price > 10000 EUR)' --sort price
  polyglean query homes 'rooms between 2 and 3 AND features has balcony' --output flats.xlsx
  polyglean query jobs 'title contains nurse AND salary > 40k GBP per year' --count
  polyglean query cars 'ντίζελ ΚΑΙ Χιλιόμετρα < 50.000' --language el
  polyglean query cars '廠牌=豐田和年份≥2015' --translate de`;

export function addQueryCommand(program: Command): void {
  const command = program
    .command('query')
    .description('search the stored listings')
    .argument('<domain>', 'a name or a folder')
    .argument('[expression...]', 'what listings must satisfy; put it in quotes')
    .option('--language <tag>', 'of the expression, the table and messages: el, zh-Hant, en-US… (default: en)')
    .option('--currency <code>', "of the table, and of amounts that name none (default: the language's, or EUR)")
    .option('--units <units>', "of the table, and of bare numbers: mi,sqft (default: the language's)")
    .option('--translate <tag>', 'print the expression in this language, and search nothing')
    .option('--sort <attribute>', 'lowest first; -price or price:desc for highest first (repeatable)', repeated)
    .option('--limit <count>', 'print at most this many (default: all, or 50 in a table on a terminal)', wholeNumber(0))
    .option('--count', 'print only the number of matches')
    .addHelpText('after', EXAMPLES);
  addStoreOption(addOutputOptions(command)).action(async (domain: string, words: string[], flags: QueryFlags) => {
    const { runQuery } = await import('../run-query.ts');
    await runQuery(domain, words.join(' '), flags);
  });
}
