import { best, mean } from '../common/statistics.ts';
import { NO_HINTS } from '../extract/layout/hints.ts';
import type { Reader } from '../extract/reader.ts';
import { Reading } from '../extract/reading.ts';
import { findLists, type List } from '../extract/segment/lists.ts';
import { parseHtml } from '../page/parse.ts';
import { hashName, TAG } from '../page/tags.ts';
import { Tree } from '../page/tree.ts';
import { Aligner } from './alignment.ts';
import { seededRandom } from './boost.ts';
import { brandOf, CorpusError, type LabelledPage } from './corpus.ts';

export const FOLDS = 5;
/** Invented pages are tidier than real ones, and teach less. Invented near misses keep their weight, since real ones are scarce. */
const INVENTED_WEIGHT = 0.5;
/** Each page is also learned with some of its cues taken away, so that the models do not lean on any one. */
const ALTERED_WEIGHT = 0.5;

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
  /** It is a copy of the page with something taken away. */
  isAltered: boolean;
}

export function foldOf(page: LabelledPage): number {
  return Math.floor(seededRandom(hashName(brandOf(page)))() * FOLDS);
}

export function prepareLessons(pages: LabelledPage[], reader: Reader): Lesson[] {
  return pages.flatMap((page, index) => {
    const domain = reader.ontology.domains.findIndex(({ name }) => name === page.domain);
    if (page.domain && domain < 0)
      throw new CorpusError(`${page.id}: the domain "${page.domain}" is unknown. Give its folder with --domain`);
    const whole = reader.read(page.input());
    const weight = /\.example\b/.test(page.url ?? '') && domain >= 0 ? INVENTED_WEIGHT : 1;
    const lessonOf = (labelled: LabelledPage, reading: Reading, share: number): Lesson => {
      const lists = findLists(reading);
      const aligner = page.kind === 'list' && domain >= 0 ? new Aligner(reading, labelled) : undefined;
      const qualities = new Map(lists.map((list) => [list, aligner ? qualityOf(list, aligner, labelled) : 0]));
      return {
        page: labelled,
        reading,
        domain,
        lists,
        qualities,
        aligner,
        fold: foldOf(page),
        weight: weight * share,
        isAltered: reading !== whole,
      };
    };
    const lesson = lessonOf(page, whole, 1);
    const handicapped =
      index % 4 === 1 && whole.page.language !== 'en'
        ? withoutLexicon(whole, reader)
        : withoutMarkup(whole, index % 4 === 3 && page.kind === 'list' && domain >= 0);
    const shortened = index % 2 === 0 ? shorten(lesson, 2 + ((index / 2) % 3)) : undefined;
    return [
      lesson,
      lessonOf(page, handicapped, ALTERED_WEIGHT),
      ...(shortened ? [lessonOf(shortened.page, shortened.reading, ALTERED_WEIGHT)] : []),
    ];
  });
}

/** A list cut down to its first few records, as a last page or a narrow search is. */
function shorten(lesson: Lesson, count: number): Pick<Lesson, 'page' | 'reading'> | undefined {
  // The last member stays, so that the end tags after it do.
  const cut = cutList(lesson, (length) => (length > count + 2 ? [count - 1, length - 1] : undefined));
  const { page, knowledge, input } = lesson.reading;
  return cut && { page: cut.page, reading: new Reading({ ...page, tree: parseHtml(cut.html) }, knowledge, input) };
}

/** The page without a range of its list's members. */
export function cutList(
  { page, reading: { tree }, lists, qualities, aligner }: Lesson,
  rangeFor: (length: number) => [number, number] | undefined,
): { page: LabelledPage; html: string } | undefined {
  const list = best(lists, (one) => qualities.get(one)!);
  const range = list && qualities.get(list)! >= 0.9 ? rangeFor(list.members.length) : undefined;
  if (!range) return undefined;
  const [{ members }, [from, to]] = [list!, range];
  const parent = tree.parent[members[0].node];
  if (members.some(({ node }) => tree.parent[node] !== parent)) return undefined;
  const html =
    tree.markup.slice(0, tree.source[members[from].node]) +
    tree.markup.slice(tree.source[members[to]?.node ?? members[to - 1].endNode] ?? tree.markup.length);
  const records = aligner!
    .align([...members.slice(0, from), ...members.slice(to)])
    .flatMap((pairing) => pairing?.record ?? []);
  return { page: { ...page, records }, html };
}

/** The page as if its language had no lexicon. */
function withoutLexicon({ page, input }: Reading, reader: Reader): Reading {
  return new Reading(page, reader.knowledgeOf('und'), input);
}

/** The page as if its class names meant nothing and it declared no data; if `isPlain`, also without links and pictures. */
function withoutMarkup({ page, knowledge, input }: Reading, isPlain: boolean): Reading {
  const tag = page.tree.tag.map((one) => (isPlain && (one === TAG.a || one === TAG.img) ? TAG.span : one));
  const tree: Tree = Object.assign(new Tree(page.tree.markup), page.tree, { tag, rawContent: new Map() });
  const meta = new Map([...page.head.meta].filter(([name]) => name === 'description'));
  return new Reading(
    { ...page, tree, head: { ...page.head, meta } },
    { ...knowledge, markupWords: { read: () => NO_HINTS, readAt: () => NO_HINTS } },
    input,
  );
}

export function qualityOf(list: List, aligner: Aligner, page: LabelledPage): number {
  const pairings = aligner.align(list.members).filter((pairing) => pairing !== undefined);
  const found = pairings.filter(({ record }) => !record.optional);
  const wanted = page.records.filter(({ optional }) => !optional).length;
  // Members that are no records cost less than missing ones, since a later decision drops them.
  const surplus = (list.members.length - pairings.length) * 0.4;
  return (found.length / (wanted + surplus || 1)) * mean(found.map(({ share }) => share)) ** 0.7;
}
