import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Share } from '../author/coverage.ts';
import type { Suggestions } from '../author/pages/suggest.ts';
import type { NewDomainOptions } from '../author/start/new-domain.ts';
import type { Untranslated } from '../author/translate/translate-lexicon.ts';
import type { TranslatorSettings } from '../author/translate/translators.ts';
import { loadOntology } from '../ontology/load.ts';
import { grid } from '../output/grid.ts';
import { printable } from '../output/value-text.ts';
import { tell, tellFailure, UsageError } from './failure.ts';
import type { StoreFlags } from './options.ts';
import { print } from './print.ts';
import { counted } from './wording.ts';

export type NewFlags = NewDomainOptions;
export type SuggestFlags = StoreFlags;
export interface TranslateFlags extends TranslatorSettings {
  to: string[];
  from?: string;
}

function printLines(...lines: string[]): void {
  print(lines.map((line) => `${printable(line)}\n`).join(''));
}

const aligned = (rows: (string | number)[][]): string[] => grid(rows, []).split('\n');

export async function runNew(folder: string, flags: NewFlags): Promise<void> {
  const { newDomain } = await import('../author/start/new-domain.ts');
  const proposal = await newDomain(folder, flags);
  if (proposal) {
    const rows = proposal.attributes.map(({ name, type, like = '', examples }) => [
      name,
      type,
      like,
      examples.join(' | '),
    ]);
    printLines(...aligned([['attribute', 'type', 'like', 'examples'], ...rows]));
    proposal.failures.forEach(tellFailure);
  }
  const basis = proposal ? `, from ${counted(proposal.records, 'record')} on ${counted(proposal.pages, 'page')}` : '';
  tell(`Wrote ${join(folder, 'domain.yaml')} and its lexicon${basis}.`);
}

export async function runCheck(folder: string, { missing }: { missing?: boolean }): Promise<void> {
  const { checkDomain } = await import('../author/coverage.ts');
  const { name, attributes, coverage, inherited } = await checkDomain(folder);
  printLines(
    `${name} is valid: ${counted(attributes, 'attribute')}, lexicons in ${counted(coverage.length, 'language')}.`,
  );
  const share = ({ has, of }: Share): string => `${has}/${of}`;
  const rows = coverage.map((one) => [
    one.language,
    one.keywords,
    ...[one.names, one.labels, one.terms].map(share),
    one.machineMade,
  ]);
  if (rows.length > 0)
    printLines('', ...aligned([['language', 'keywords', 'names', 'labels', 'terms', 'machine-made'], ...rows]));
  if (inherited.length > 0)
    printLines('', `Its inherited attributes have words in ${counted(inherited.length, 'more language')}.`);
  for (const one of missing ? coverage : [])
    printLines(...one.missing.map((entry) => `${one.language} lacks ${entry}`));
}

export async function runImport(file: string, folder: string, language: string): Promise<void> {
  const { importNotation } = await import('../author/notation/import-notation.ts');
  const { warnings } = await importNotation(file, folder, language);
  for (const { line, cause } of warnings) tell(`${file}:${line}: ${cause}`);
  tell(`Wrote ${join(folder, 'domain.yaml')} and its lexicon.`);
}

export async function runTranslate(folder: string, { to, from, ...settings }: TranslateFlags): Promise<void> {
  const { translateDomain } = await import('../author/translate/translate-domain.ts');
  const { defaultTranslators } = await import('../author/translate/translators.ts');
  if (settings.freedict && !existsSync(settings.freedict))
    throw new UsageError(`There is no folder ${settings.freedict}.`);
  const report = await translateDomain(folder, { to, from, translators: defaultTranslators(settings) });
  const list = (heading: string, entries: Untranslated[]): void => {
    if (entries.length > 0)
      printLines(`  ${heading}:`, ...entries.map(({ entry, words }) => `    ${entry}: ${words.join(', ')}`));
  };
  for (const { file, machineMade, kept, untranslated } of report.lexicons) {
    printLines(`${file}: ${machineMade} machine-made from ${report.from}, ${kept} kept as written`);
    list(
      'Untranslated',
      untranslated.filter(({ isEmpty }) => isEmpty),
    );
    list(
      'Untranslated, where there are other words',
      untranslated.filter(({ isEmpty }) => !isEmpty),
    );
  }
  report.failures.forEach(tellFailure);
}

export async function runSuggest(folder: string, inputs: string[], { db }: SuggestFlags): Promise<void> {
  const { pages, suggestions, failures } = await findSuggestions(folder, inputs, db);
  const rows = suggestions.map((one) => [one.language, one.attribute, one.kind, one.text, one.count, one.example]);
  if (rows.length > 0)
    printLines(...aligned([['language', 'attribute', 'kind', 'suggestion', 'records', 'seen with'], ...rows]));
  failures.forEach(tellFailure);
  tell(`${counted(rows.length, 'suggestion')} from ${counted(pages, 'page')}.`);
}

async function findSuggestions(folder: string, inputs: string[], db: string): Promise<Suggestions> {
  const { suggestFromStore, suggestWords } = await import('../author/pages/suggest.ts');
  const ontology = await loadOntology([folder]);
  if (inputs.length > 0) return suggestWords(ontology, (await import('../input/read-pages.ts')).readPages(inputs));
  const { withStore } = await import('./with-store.ts');
  return withStore({ db }, (store) => suggestFromStore(ontology, store));
}
