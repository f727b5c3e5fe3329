import type { Command } from 'commander';
import { addAllowHostOption, addStoreOption, rowId, wholeNumber } from '../options.ts';

const EXAMPLES = `
Examples:
  polyglean watch add cars 'make = Toyota AND price < 9000 EUR' --webhook https://hooks.example/cars
  polyglean watch feed 1 > toyotas.atom`;

type Actions = typeof import('../run-watch.ts');

function addSettings(command: Command): Command {
  return addAllowHostOption(command, 'the webhook')
    .option('--name <name>', 'what it is called in its feed and its alerts')
    .option('--webhook <url>', 'post each alert to this address');
}

export function addWatchCommand(program: Command): void {
  const watch = program
    .command('watch')
    .description('save searches, and hear of new matches and price cuts')
    .addHelpText('after', EXAMPLES);
  const add = (usage: string, description: string, action: keyof Actions): Command =>
    addStoreOption(watch.command(usage).description(description)).action(async (...input) => {
      const run: (...input: never[]) => Promise<unknown> = (await import('../run-watch.ts'))[action];
      await run(...(input as never[]));
    });
  const addForOne: typeof add = (...input) => add(...input).argument('<id>', 'as "watch list" shows it', rowId);

  addSettings(add('add', 'save a search; what matches already is not told', 'addSearch'))
    .argument('<domain>', 'a name or a folder')
    .argument('[expression...]', 'what listings must satisfy; put it in quotes')
    .option('--language <tag>', 'of the expression and the feed (default: en)')
    .option('--currency <code>', "of amounts that name none (default: the language's, or EUR)");
  add('list', 'show the saved searches', 'listSearches').option('--json', 'print one JSON line each');
  addSettings(addForOne('edit', 'change the name or the webhook', 'editSearch'))
    .option('--no-webhook', 'post no more')
    .option('--new-secret', "replace the webhook's secret, and print the new one");
  addForOne('remove', 'remove a saved search with its alerts', 'removeSearch');
  add('run', 'group duplicates, look for news and deliver what is due; import and crawl do this too', 'runSearches');
  addForOne('retry', 'send now what has not reached its webhook', 'retrySearch');
  addForOne('alerts', 'show the alerts, newest first', 'printAlerts')
    .option('--json', 'print one JSON line each')
    .option('--limit <count>', 'print at most this many (default: all)', wholeNumber(1));
  addForOne('feed', 'print the Atom feed', 'printFeed');
}
