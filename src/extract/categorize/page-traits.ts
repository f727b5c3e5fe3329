import type { Reading } from '../reading.ts';
import type { List } from '../segment/lists.ts';

/** What a page is like whatever its domain. */

const ARTICLE_TYPES = [
  'Article',
  'NewsArticle',
  'BlogPosting',
  'DiscussionForumPosting',
  'Recipe',
  'ReportageNewsArticle',
  'QAPage',
];
const PROSE_RUN = 200;
const NEAR_HEADING = 500;

export function pathAndQuery({ page }: Reading): string {
  return (page.url ?? '').replace(/^https?:\/\/[^/]*/, '');
}

export function idInAddress(reading: Reading): number {
  const address = pathAndQuery(reading);
  return /\d{6}|\b(?=[a-f]*\d)[\da-f]{8}/.test(address.split('?')[0]) ? 1 : /\d{4}|id=/i.test(address) ? 0.5 : 0;
}

export function isInside(list: List | undefined, position: number): boolean {
  return (
    list !== undefined && position >= list.members[0].start && position < list.members[list.members.length - 1].end
  );
}

/** How many characters stand in long paragraphs, outside a list if one is given. */
export function proseLength({ tree }: Reading, list?: List): number {
  let prose = 0;
  for (let run = 0; run < tree.runStart.length; run++) {
    const length = tree.runEnd[run] - tree.runStart[run];
    if (length > PROSE_RUN && !isInside(list, tree.runStart[run])) prose += length;
  }
  return prose;
}

export function hasMoneyAtHeading({ tree, outline, mentions: { amounts } }: Reading, list: List | undefined): boolean {
  const heading = tree.textStart[outline.mainHeading];
  const nearby = amounts.values.slice(amounts.from(heading - NEAR_HEADING / 2), amounts.from(heading + NEAR_HEADING));
  return nearby.some(({ currency, start }) => currency && !isInside(list, start));
}

export function articleMarkup({ embedded, page: { head } }: Reading): number {
  return (
    +ARTICLE_TYPES.some((type) => embedded.types.has(type)) +
    +(head.meta.get('og:type')?.text === 'article') +
    +head.meta.has('article:published_time')
  );
}

/** How many offers the page declares in schema.org's terms. */
export function declaredOffers({ embedded, page, knowledge }: Reading): number {
  let offers = Math.max(+/product/.test(page.head.meta.get('og:type')?.text ?? ''), embedded.types.get('Offer') ?? 0);
  for (const [type, count] of embedded.types) {
    if (count > offers && knowledge.ontology.domains.some(({ schemaTypes }) => schemaTypes.includes(type)))
      offers = count;
  }
  return offers;
}
