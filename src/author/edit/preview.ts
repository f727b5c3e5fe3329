import type { PageInput } from '../../extract/types.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { Localizer } from '../../output/localize.ts';
import type { Draft } from '../files/draft.ts';
import { type Suggestion, suggestWords } from '../pages/suggest.ts';

export interface Preview {
  language: string;
  /** Whether the page is taken for one of the domain. If not, the records are those that `--as` would give. */
  isRecognized: boolean;
  count: number;
  /** The first of them, with each field as text. */
  records: Record<string, string>[];
  /** How many records have each attribute. */
  filled: Record<string, number>;
  suggestions: Suggestion[];
}

const MAX_RECORDS = 30;
const MAX_SUGGESTIONS = 12;

/** What a domain that is not saved yet makes of a page. */
export async function previewDraft(
  draft: Draft,
  page: PageInput,
  language: string,
  weights?: string,
): Promise<Preview> {
  const ontology = await draft.load();
  const [domain] = ontology.domains;
  const free = (await loadExtractor({ ontology, weights })).extract(page);
  const { records } = free.domain ? free : (await loadExtractor({ ontology, weights, as: domain.name })).extract(page);
  const localizer = new Localizer(domain, ontology, { language });
  return {
    language: free.language,
    isRecognized: free.domain !== null,
    count: records.length,
    records: records
      .slice(0, MAX_RECORDS)
      .map((record) =>
        Object.fromEntries(localizer.fields(record).map(({ attribute, stated }) => [attribute, stated])),
      ),
    filled: Object.fromEntries(
      domain.attributes.map(({ name }) => [name, records.filter(({ fields }) => Object.hasOwn(fields, name)).length]),
    ),
    suggestions: (await suggestWords(ontology, [page])).suggestions.slice(0, MAX_SUGGESTIONS),
  };
}
