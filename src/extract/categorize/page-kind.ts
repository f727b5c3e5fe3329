import { essence } from '../../recognize/characters.ts';
import { overlap } from '../layout/outline.ts';
import { sigmoid } from '../model/features.ts';
import type { Reading } from '../reading.ts';
import { LIST_FEATURES, type List } from '../segment/lists.ts';
import { PAGE_FEATURES } from './features.ts';

const F = PAGE_FEATURES.at;
const L = LIST_FEATURES.at;
const ARTICLE_TYPES = ['Article', 'NewsArticle', 'BlogPosting', 'DiscussionForumPosting', 'Recipe', 'ReportageNewsArticle', 'QAPage'];
const PROSE_RUN = 200;
const NEAR_HEADING = 500;

/** The features that tell lists, detail pages and articles apart in any domain: a row for each kind. */
export function describeKinds(reading: Reading, bestList: List | undefined, hasNext: boolean): Record<'list' | 'detail', number[]> {
  const { tree, page, mentions, outline, embedded, about, topics } = reading;
  const { phrases, amounts } = mentions;
  const row = PAGE_FEATURES.blank();
  const address = (page.url ?? '').replace(/^https?:\/\/[^/]*/, '');
  let prose = 0;
  for (let run = 0; run < tree.runStart.length; run++) {
    const length = tree.runEnd[run] - tree.runStart[run];
    if (length > PROSE_RUN) prose += length;
  }
  row[F.hasLexicon] = +reading.knowledge.vocabulary.isNative;
  row[F.textLength] = tree.text.length;
  row[F.prose] = prose / (tree.text.length + 1);
  row[F.articleWords] = phrases.cue('article').distinct(0, tree.text.length);
  row[F.articleMarkup] = +ARTICLE_TYPES.some((type) => embedded.types.has(type)) + +(page.head.meta.get('og:type')?.text === 'article') + +page.head.meta.has('article:published_time');
  row[F.datedAddress] = +/\/(19|20)\d\d[/-]?[01]\d\b|\/(news|blogs?|forums?|articles?|topic|threads?|wiki)\b/i.test(address);
  row[F.isHomePage] = +(address === '/');

  const heading = tree.textStart[outline.mainHeading];
  const headingWords = essence(about.text.slice(...topics.heading));
  const inList = (position: number): boolean => bestList !== undefined && position >= bestList.members[0].start && position < bestList.members.at(-1)!.end;
  const nearby = amounts.values.slice(amounts.from(heading - NEAR_HEADING / 2), amounts.from(heading + NEAR_HEADING));
  const offers = ['Offer', 'JobPosting', 'Product'].map((type) => embedded.types.get(type) ?? 0);
  const forList: [number, number][] = [
    [F.bestListForKind, bestList ? sigmoid(bestList.score) : 0],
    [F.listShareForKind, bestList ? bestList.features[L.shareOfPage] * sigmoid(bestList.score) : 0],
    [F.resultsForKind, phrases.cue('results').distinct(0, tree.text.length)],
    [F.pagingForKind, +hasNext],
    [F.countInHeadingForKind, +about.phrases.cue('results').has(0, topics.heading[1])],
    [F.idInAddressForKind, -(/\d{5}|[\da-f]{8}/.test(address.split('?')[0]) ? 1 : /id=/i.test(address) ? 0.5 : 0)],
    [F.singleItemForKind, Math.max(...offers) > 4 ? 1 : -(+offers.includes(1) + +/product/.test(page.head.meta.get('og:type')?.text ?? ''))],
    [F.moneyAtHeadingForKind, -+nearby.some(({ currency, start }) => currency && !inList(start))],
    [F.relatedForKind, -(bestList?.features[L.related] ?? 0) - (bestList?.features[L.slider] ?? 0)],
    [F.headingEchoForKind, -overlap(headingWords, outline.titleEssence) * Math.min(1, headingWords.length / 30)],
  ];
  const [list, detail] = [row.with(F.isList, 1), row];
  for (const [feature, value] of forList) {
    list[feature] = value;
    detail[feature] = -value;
  }
  return { list, detail };
}
