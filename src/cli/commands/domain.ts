import type { Command } from 'commander';
import { addStoreOption, commaList } from '../options.ts';
import type { NewFlags, SuggestFlags, TranslateFlags } from '../run-authoring.ts';

const FOLDER = 'the folder that holds domain.yaml';
const NEW_FOLDER = 'the folder to make, after which the domain is named';

const actions = (): Promise<typeof import('../run-authoring.ts')> => import('../run-authoring.ts');

export function addDomainCommand(program: Command): void {
  const domain = program.command('domain').description('work on a domain of your own');
  domain
    .command('new')
    .description('write a commented starting point, or propose a domain from sample pages')
    .argument('<folder>', NEW_FOLDER)
    .option('--from <pages...>', 'files, folders or URLs of pages that list records')
    .option('--language <code>', "of the domain's name, and of the starting point's lexicon (default: en)")
    .action(async (folder: string, flags: NewFlags) => (await actions()).runNew(folder, flags));
  domain
    .command('check')
    .description("validate a domain's files, and show how much of it has words in each language")
    .argument('<folder>', FOLDER)
    .option('--missing', 'also list the entries that have no words')
    .action(async (folder: string, flags: { missing?: boolean }) => (await actions()).runCheck(folder, flags));
  domain
    .command('import')
    .description("make a domain from a file in DatAQs's textual notation")
    .argument('<file>', 'participation constraints and data frames')
    .argument('<folder>', NEW_FOLDER)
    .option('--language <code>', "of the file's words", 'en')
    .action(async (file: string, folder: string, { language }: { language: string }) =>
      (await actions()).runImport(file, folder, language),
    );
  domain
    .command('translate')
    .description('write lexicons in other languages; what a person wrote is kept')
    .argument('<folder>', FOLDER)
    .requiredOption('--to <codes...>', 'languages, such as de,ja,zh-Hant', commaList)
    .option('--from <code>', 'default: the language that people wrote the most in')
    .option('--libretranslate <url>', 'also ask this server (key: POLYGLEAN_LIBRETRANSLATE_KEY)')
    .option(
      '--openai <url>',
      'also ask this OpenAI-compatible API, such as http://localhost:8080/v1 (key: POLYGLEAN_OPENAI_KEY)',
    )
    .option('--model <name>', 'the model to ask there')
    .option('--freedict <folder>', "FreeDict's dictionaries (default: those that the system has)")
    .option('--no-freedict', 'use none of them')
    .action(async (folder: string, flags: TranslateFlags) => (await actions()).runTranslate(folder, flags));
  addStoreOption(
    domain
      .command('suggest')
      .description('list the unknown labels and terms that stand in the same slots as known ones')
      .argument('<folder>', `${FOLDER}, or a built-in name`)
      .argument('[pages...]', 'files, folders or URLs (default: the pages of this domain that crawls have kept)'),
  ).action(async (folder: string, pages: string[], flags: SuggestFlags) =>
    (await actions()).runSuggest(folder, pages, flags),
  );
}
