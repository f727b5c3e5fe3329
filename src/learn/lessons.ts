import { mean } from '../extract/model/features.ts';
import type { Reader } from '../extract/reader.ts';
import { NO_HINTS } from '../extract/layout/hints.ts';
import { Tree } from '../page/tree.ts';
import { Reading } from '../extract/reading.ts';
import { findLists, type List } from '../extract/segment/lists.ts';
import { hashName } from '../page/tags.ts';
import { Aligner } from './alignment.ts';
import { seededRandom } from './boost.ts';
import { CorpusError, type LabelledPage } from './corpus.ts';

export const FOLDS = 5;
/** Invented pages are tidier than real ones, and teach less. */
const INVENTED_WEIGHT = 0.5;
/** Each page is also learned with some of its cues taken away, so that the models do not lean on any one. */
const HANDICAPPED_WEIGHT = 0.5;

/** A labelled page, read and ready to learn from. */
export interface Lesson {
  page: LabelledPage;
  reading: Reading;
  /** The index of its true domain, or -1. */
  domain: number;
  lists: List[];
  /** How well each list's members match the labelled records, from 0 to 1. */
  qualities: Map<List, number>;
  aligner?: Aligner;
  fold: number;
  weight: number;
}

/** All pages of a site, under any of its country domains, share a fold. */
export function foldOf({ site }: LabelledPage): number {
  return Math.floor(seededRandom(hashName(site.split('.')[0]))() * FOLDS);
}

export function prepareLessons(pages: LabelledPage[], reader: Reader): Lesson[] {
  return pages.flatMap((page, index) => {
    const domain = reader.ontology.domains.findIndex(({ name }) => name === page.domain);
    if (page.domain && domain < 0) throw new CorpusError(`${page.id}: the domain "${page.domain}" is unknown. Give its folder with --domain`);
    const whole = reader.read(page.input());
    const weight = /\.example\b/.test(page.url ?? '') ? INVENTED_WEIGHT : 1;
    const handicapped = index % 3 === 0 && whole.page.language !== 'en' ? withoutLexicon(whole, reader) : withoutMarkup(whole);
    return [whole, handicapped].map((reading) => {
      const lists = findLists(reading);
      const aligner = page.kind === 'list' && domain >= 0 ? new Aligner(reading, page) : undefined;
      const qualities = new Map(lists.map((list) => [list, aligner ? qualityOf(list, aligner, page) : 0]));
      return { page, reading, domain, lists, qualities, aligner, fold: foldOf(page), weight: reading === whole ? weight : weight * HANDICAPPED_WEIGHT };
    });
  });
}

/** The page as if its language had no lexicon. */
function withoutLexicon({ page, input }: Reading, reader: Reader): Reading {
  return new Reading(page, reader.knowledgeOf('und'), input);
}

/** The page as if its class names meant nothing and it declared no data. */
function withoutMarkup({ page, knowledge, input }: Reading): Reading {
  const tree: Tree = Object.assign(new Tree(page.tree.html), page.tree, { rawContent: new Map() });
  const meta = new Map([...page.head.meta].filter(([name]) => name === 'description'));
  return new Reading({ ...page, tree, head: { ...page.head, meta } }, { ...knowledge, markupWords: { read: () => NO_HINTS } }, input);
}

function qualityOf(list: List, aligner: Aligner, page: LabelledPage): number {
  const pairings = aligner.align(list.members).filter((pairing) => pairing !== undefined);
  const found = pairings.filter(({ record }) => !record.optional);
  const wanted = page.records.filter(({ optional }) => !optional).length;
  // Members that are no records cost less than missing ones, since a later decision drops them.
  const surplus = (list.members.length - pairings.length) * 0.4;
  return (found.length / (wanted + surplus || 1)) * mean(found.map(({ share }) => share)) ** 0.7;
}
