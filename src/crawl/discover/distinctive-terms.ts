import { PART } from '../../extract/layout/hints.ts';
import type { Reading } from '../../extract/reading.ts';
import { essence } from '../../recognize/characters.ts';
import type { Phrase } from '../../recognize/phrases.ts';

interface Term {
  text: string;
  /** A keyword says what kind of site it is. Any other term says what sets this one apart. */
  isKeyword: boolean;
  count: number;
}

const TERMS_OF_EACH_KIND = 2;
const TOPIC_WEIGHT = 3;
const MAX_TEXT_LENGTH = 20_000;
/** Shorter words are mostly grammar. */
const TELLING_WORD = /^(\p{L}[\p{L}\p{M}]{4,}|[\p{sc=Han}\p{sc=Hangul}\p{sc=Katakana}]{2,})$/u;
const FURNITURE = PART.chrome | PART.related | PART.hidden | PART.paging;

/**
 * Words by which to search for pages like this one: the domain's keywords and the other words that its content repeats
 * most, above all those of its title and heading. The words of menus, labels and the site's own name are left out.
 */
export function distinctiveTerms(reading: Reading, domain: string): string[] {
  const { tree, page, mentions, elements, outline, knowledge, about, topics } = reading;
  const terms = new Map<string, Term>();
  const note = (start: number, end: number, isKeyword: boolean): void => {
    if (elements.zone(outline.nodeAt(start)) & FURNITURE) return;
    const text = tree.text.slice(start, end);
    const term = terms.get(essence(text)) ?? { text, isKeyword, count: 0 };
    terms.set(essence(text), term);
    term.count++;
  };

  const own = knowledge.ontology.domains.findIndex(({ name }) => name === domain);
  const isKeyword = ({ senses }: Phrase): boolean =>
    senses.some(({ kind, owner }) => kind === 'keyword' && owner === own) &&
    !senses.some(({ kind }) => kind === 'label');
  const isTerm = ({ senses }: Phrase): boolean =>
    senses.some(({ kind, owner }) => kind === 'term' && knowledge.vocabulary.roles[owner].domain === own);
  const isPhrase = new Uint8Array(MAX_TEXT_LENGTH);
  for (const phrase of longestFirst(mentions.phrases.all)) {
    const { start, end } = phrase;
    if (end > MAX_TEXT_LENGTH || isPhrase[start] || isPhrase[end - 1]) continue;
    isPhrase.fill(1, start, end);
    if (isKeyword(phrase) || (isTerm(phrase) && end - start > 1)) note(start, end, isKeyword(phrase));
  }
  const words = new Intl.Segmenter(page.language, { granularity: 'word' }).segment(tree.text.slice(0, MAX_TEXT_LENGTH));
  const topic = essence(about.text.slice(topics.title[0], topics.heading[1]));
  for (const { segment, index } of words) {
    // With no other pages to compare with, only the title can tell a page's subject from its language's common words.
    if (!isPhrase[index] && TELLING_WORD.test(segment) && topic.includes(essence(segment)))
      note(index, index + segment.length, false);
  }

  const name = ownName(reading);
  const weight = ([key, { count }]: [string, Term]): number =>
    (1 + Math.log(count)) * (topic.includes(key) ? TOPIC_WEIGHT : 1);
  const ranked = [...terms]
    .filter(([key, { isKeyword }]) => isKeyword || !name.includes(key))
    .sort((a, b) => weight(b) - weight(a))
    .map(([, term]) => term);
  return [true, false].flatMap((kind) =>
    ranked
      .filter(({ isKeyword }) => isKeyword === kind)
      .slice(0, TERMS_OF_EACH_KIND)
      .map(({ text }) => text),
  );
}

/** A stem and a whole word may match the same letters; they become one phrase with both meanings. */
function longestFirst(phrases: Phrase[]): Phrase[] {
  const bySpan = new Map<string, Phrase>();
  for (const { start, end, senses, kinds } of phrases) {
    const span = `${start}-${end}`;
    const same = bySpan.get(span);
    bySpan.set(span, { start, end, senses: [...(same?.senses ?? []), ...senses], kinds: kinds | (same?.kinds ?? 0) });
  }
  return [...bySpan.values()].sort((a, b) => b.end - b.start - (a.end - a.start));
}

/** The site's name, as its host, its markup and the last part of the title give it. */
function ownName({ page: { url, head } }: Reading): string {
  const parts = (head.title?.text ?? '').split(/\s[|–—·-]\s|[｜|]/);
  return essence(
    [URL.parse(url ?? '')?.hostname, head.meta.get('og:site_name')?.text, parts.length > 1 ? parts.at(-1) : ''].join(
      ' ',
    ),
  );
}
