import { type Command, Option } from 'commander';
import { httpUrl } from '../../common/http-url.ts';
import { tell, UsageError } from '../failure.ts';
import { printJsonLines } from '../print.ts';

interface RatesFlags {
  url?: string;
  show?: boolean;
}

export function addRatesCommand(program: Command): void {
  const source = new Option('--url <url>', "fetch from here, in the format of the exchange-api's eur.json");
  program
    .command('rates')
    .description('update the exchange rates')
    .addOption(source.env('POLYGLEAN_RATES_URL'))
    .option('--show', 'print the rates in use as JSON, and fetch nothing')
    .action(async ({ url, show }: RatesFlags) => {
      if (show) {
        const { ratesDate, rates } = await (await import('../../ontology/load.ts')).loadOntology();
        await printJsonLines([{ date: ratesDate, base: 'EUR', rates }]);
        return;
      }
      if (url && !httpUrl(url)) throw new UsageError('--url needs an http or https address.');
      const { updateRates } = await import('../../input/update-rates.ts');
      const { date, path, missing } = await updateRates(url ? [url] : undefined);
      tell(path ? `Saved the rates of ${date} in ${path}.` : `The rates of ${date} are the newest.`);
      if (missing.length > 0) tell(`The source lacks ${missing.join(', ')}, which keep their older rates.`);
    });
}
