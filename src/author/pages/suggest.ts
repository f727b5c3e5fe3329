import { groupBy } from '../../common/group-by.ts';
import { isSelfEvident, readValues } from '../../extract/assign/values.ts';
import type { Reading } from '../../extract/reading.ts';
import type { PageFailure } from '../../extract/types.ts';
import { loadReader } from '../../learn/load-extractor.ts';
import type { Ontology } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import { findPlaces } from '../../recognize/places.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Store } from '../../store/store.ts';
import type { Cell, Stretch } from './cells.ts';
import { listCrawledPages, readCrawledPages } from './crawled-pages.ts';
import { type Pages, readSamples } from './read-samples.ts';
import type { Sample } from './sample.ts';

/** A word that the domain's lexicon lacks. */
export interface Suggestion {
  language: string;
  attribute: string;
  /** A `label` stood beside the attribute's values, and a `term` in their place. */
  kind: 'label' | 'term';
  text: string;
  /** In how many records. */
  count: number;
  /** The value beside the label, or a known term from the same slot. */
  example: string;
}

export interface Suggestions {
  pages: number;
  /** The commonest first. */
  suggestions: Suggestion[];
  failures: PageFailure[];
}

const MAX_CRAWLED_PAGES = 2000;
const MAX_TERM_LENGTH = 32;
/** Of a slot's cells, this share must hold known terms for the others to be terms too. */
const MIN_KNOWN_SHARE = 0.3;

/** Finds the labels and terms that stand on pages in the same slots as those of the ontology's first domain. */
export async function suggestWords(ontology: Ontology, pages: Pages): Promise<Suggestions> {
  const result: Suggestions = { pages: 0, suggestions: [], failures: [] };
  const byKey = new Map<string, Suggestion>();
  for await (const sample of readSamples(pages, await loadReader(ontology), result.failures)) {
    result.pages++;
    for (const found of suggestionsOn(sample)) {
      const key = [found.language, found.attribute, found.kind, essence(found.text)].join(' ');
      byKey.set(key, { ...(byKey.get(key) ?? found), count: (byKey.get(key)?.count ?? 0) + 1 });
    }
  }
  return { ...result, suggestions: [...byKey.values()].sort((a, b) => b.count - a.count) };
}

/** The same from a sample of the pages of that domain that crawls have kept. */
export async function suggestFromStore(ontology: Ontology, store: Store): Promise<Suggestions> {
  const crawled = await listCrawledPages(store, MAX_CRAWLED_PAGES, ontology.domains[0].name);
  return suggestWords(ontology, readCrawledPages(store, crawled));
}

function* suggestionsOn({ around: { reading, roles, isList }, records }: Sample): Generator<Suggestion> {
  const cells = records.flatMap((record) => record.cells);
  const suggestion = ({ attribute }: Role, kind: Suggestion['kind'], text: string, example: string): Suggestion => ({
    language: reading.page.language,
    attribute: attribute.name,
    kind,
    text,
    count: 1,
    example,
  });
  const mentions = (kind: 'label' | 'rival', role: Role, { start, end }: Stretch): boolean =>
    reading.mentions.phrases.hits(kind, role.id).has(start, end);
  const isSpelled = ({ start, end }: Stretch): boolean =>
    roles.some((role) => reading.mentions.spelled(role).has(start, end));
  const holders = new Map(cells.map((cell) => [cell, roles.filter((role) => holds(reading, role, cell))]));
  const slotOf = (cell: Cell, index: number): string => cell.label?.text ?? (isList ? cell.slot : `alone ${index}`);
  for (const entries of groupBy(cells.entries(), ([index, cell]) => slotOf(cell, index)).values()) {
    const column = entries.map(([, cell]) => cell);
    const [{ label }] = column;
    const filling = (role: Role): Cell[] => column.filter((cell) => holders.get(cell)!.includes(role));
    const named = roles.filter((role) => label && mentions('label', role, label) && !mentions('rival', role, label));
    const filled = roles.filter((role) => filling(role).length >= column.length * MIN_KNOWN_SHARE);
    const [role, rival] = named.length > 0 ? named : filled;
    if (!role || rival) continue;
    const known = filling(role);
    // Where a label that we know names the attribute, this one names something else of the same type.
    const isNamedElsewhere = cells.some(
      (cell) => cell.label && mentions('label', role, cell.label) && holders.get(cell)!.includes(role),
    );
    if (
      label &&
      named.length === 0 &&
      !role.attribute.many &&
      !isSpelled(label) &&
      !isNamedElsewhere &&
      !mentions('rival', role, label)
    )
      for (const cell of known) yield suggestion(role, 'label', label.text, cell.text);
    // Some makes are also towns, so with no label it takes several known terms to tell what a slot holds.
    const isTold =
      named.length > 0 || new Set(known.map(({ text }) => text)).size > 1 || known.length > column.length / 2;
    if (role.attribute.type !== 'term' || !isTold) continue;
    for (const cell of column) {
      const { text } = cell;
      const isUnknown = holders.get(cell)!.length === 0 && !isSpelled(cell);
      if (isUnknown && !isPlace(reading, text) && text.length <= MAX_TERM_LENGTH && /^\p{L}/u.test(text))
        yield suggestion(role, 'term', text, known[0]?.text ?? label!.text);
    }
  }
}

const isPlace = ({ page, knowledge }: Reading, text: string): boolean =>
  findPlaces(text, page.country?.code, knowledge.gazetteer).some(
    ({ start, end, local }) => local && end - start === text.length,
  );

/** Whether most of a cell is, beyond doubt, a value of an attribute. */
function holds(reading: Reading, role: Role, { start, end, text }: Cell): boolean {
  // Some models are called "5".
  if (role.attribute.type === 'term' && /^\d/.test(text)) return false;
  const isYear = isSelfEvident(role.attribute);
  return readValues(reading, reading.mentions, role, start, end).some(
    (found) => (!found.isBare || isYear) && found.end - found.start >= (end - start) / 2,
  );
}
