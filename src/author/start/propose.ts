import { tally } from '../../common/statistics.ts';
import { Reader } from '../../extract/reader.ts';
import type { PageFailure } from '../../extract/types.ts';
import type { Ontology } from '../../ontology/types.ts';
import { AuthorError } from '../errors.ts';
import { type DataMap, pathKey, toData } from '../files/data.ts';
import type { DomainFiles } from '../files/draft.ts';
import { commentOf, yamlText } from '../files/write-yaml.ts';
import { type Pages, readSamples } from '../pages/read-samples.ts';
import { capitalized, spelledOut } from '../wording.ts';
import { addEnglish } from './add-english.ts';
import { COMMON, type Column } from './column.ts';
import { findColumns } from './columns.ts';
import { definitionOf, lexiconEntryOf } from './describe-column.ts';
import { nameColumns } from './name-columns.ts';
import type { Observation } from './observation.ts';
import { observe } from './observe.ts';
import { keywordsAmong, topicWords } from './topic-words.ts';

export interface Proposal {
  files: DomainFiles;
  pages: number;
  records: number;
  attributes: { name: string; type: string; like?: string; examples: string[] }[];
  failures: PageFailure[];
}

/** More pages add little to a proposal. */
const MAX_PAGES = 200;
const MAX_EXAMPLE_LENGTH = 28;

/** Proposes a domain from the columns on sample pages. The domains of `shipped` lend the attributes that fit. */
export async function proposeDomain(
  name: string,
  pages: Pages,
  shipped: Ontology,
  nameLanguage = 'en',
): Promise<Proposal> {
  const failures: PageFailure[] = [];
  const observed: Observation[][] = [];
  const pageSizes: number[] = [];
  const topics = new Map<string, string[]>([[nameLanguage, []]]);
  for await (const sample of readSamples(pages, new Reader(shipped, shipped.gazetteer()), failures)) {
    const { reading } = sample.around;
    observed.push(observe(sample, pageSizes.length));
    pageSizes.push(...sample.records.map(() => sample.records.length));
    topics.set(reading.page.language, [...(topics.get(reading.page.language) ?? []), ...topicWords(reading)]);
    if (observed.length === MAX_PAGES) break;
  }
  const order = ({ key }: Column): number => (COMMON.includes(key) ? [-2, -1, 1, 2, 3, 4][COMMON.indexOf(key)] : 0);
  await addEnglish(observed.flat());
  const found = findColumns(observed.flat(), pageSizes).sort((a, b) => order(a) - order(b));
  if (found.every(({ key }) => ['title', 'image', 'description'].includes(key))) {
    const causes = failures.map(({ source, error }) => `\n${source}: ${error}`).join('');
    throw new AuthorError(`The pages show no records to propose a domain from. Give pages that list several.${causes}`);
  }
  forgetSharedMarkup(found);
  const columns = nameColumns(found, shipped);

  const attributes: DataMap = {};
  const comments = new Map<string, string>();
  const summary = [...columns].map(([attribute, column]) => {
    const definition = definitionOf(column, pageSizes.length, shipped);
    const texts = column.observations.map(({ text }) =>
      text.length > MAX_EXAMPLE_LENGTH ? `${[...text].slice(0, MAX_EXAMPLE_LENGTH).join('')}…` : text,
    );
    const examples = [...new Set(texts)].filter(Boolean).slice(0, 3);
    attributes[attribute] = toData(definition);
    if (examples.length > 0) comments.set(pathKey(['attributes', attribute]), commentOf(examples.join(' | ')));
    return { name: attribute, type: column.type, like: definition.like as string | undefined, examples };
  });
  const heading = [
    'Proposed from sample pages, with values seen there. Rename what is misnamed, and remove what you do not need.',
  ];
  const files: DomainFiles = { 'domain.yaml': yamlText({ name, attributes }, heading, comments) };
  for (const [language, words] of topics) {
    const keywords = keywordsAmong(words, language, name, shipped);
    const byAttribute = [...columns].map(([attribute, column]) => [
      attribute,
      lexiconEntryOf(column, attribute, language, shipped),
    ]);
    const lexicon = {
      name: language === nameLanguage ? capitalized(spelledOut(name)) : undefined,
      keywords,
      attributes: Object.fromEntries(byAttribute),
    };
    files[`lexicon/${language}.yaml`] = yamlText(toData(lexicon) as DataMap, [
      'Proposed from sample pages. Keep only the keywords that speak for this domain.',
    ]);
  }
  return { files, pages: observed.length, records: pageSizes.length, attributes: summary, failures };
}

/** A class name that several columns have names none of them. */
function forgetSharedMarkup(columns: Column[]): void {
  const uses = tally(columns.flatMap(({ observations }) => [...new Set(observations.map(({ markup }) => markup))]));
  for (const one of columns.flatMap(({ observations }) => observations))
    if (uses.get(one.markup)! > 1) one.markup = undefined;
}
