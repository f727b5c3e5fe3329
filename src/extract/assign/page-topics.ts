import { tally } from '../../common/statistics.ts';
import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { overlap } from '../layout/outline.ts';
import type { Reading, Topic } from '../reading.ts';
import { type Candidate, candidate, type Origin } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { type Found, isFreeText, isSelfEvident, keyOf, readValues } from './values.ts';
import { isDigits } from './words.ts';

const F = CANDIDATE_FEATURES.at;
const FEATURE_OF_TOPIC: [Topic, number][] = [
  ['title', F.inPageTitle],
  ['heading', F.inPageHeading],
  ['breadcrumb', F.inPageBreadcrumb],
  ['address', F.inPageAddress],
  ['description', F.inPageDescription],
];
const TITLE_DIVIDER = /\s[-–—|·•:»]\s|\s?[|｜_]\s?/;

interface Said extends Omit<Found, 'amount'> {
  key: string | number;
  topic: Topic;
  feature: number;
}

/** What a page's title, heading, breadcrumb, address and description say of each attribute. */
export class PageTopics {
  readonly #reading: Reading;
  readonly #said = new Map<Role, Said[]>();
  readonly #shares = new Map<Role, Map<string, number>>();
  readonly #essences: string[];
  readonly #siteName: string;

  constructor(reading: Reading) {
    const { about, topics, page } = reading;
    this.#reading = reading;
    this.#essences = FEATURE_OF_TOPIC.map(([topic]) => essence(about.text.slice(...topics[topic])));
    this.#siteName = essence(
      `${/\/\/([^/]*)/.exec(page.url ?? '')?.[1] ?? ''}${page.head.meta.get('og:site_name')?.text ?? ''}`,
    );
  }

  /** Candidates that stand only in these topics. For a list, those are the values that hold for all its records. */
  propose(role: Role, isList: boolean, known: Candidate[]): Candidate[] {
    const { attribute } = role;
    if (isFreeText(role, this.#reading)) return isList ? [] : this.#titlePieces(role);
    if (isList && !attribute.shared) return [];
    const proposed: Candidate[] = [];
    this.#saidOf(role).forEach(({ key, value, topic, start, end, isBare }, index) => {
      const isSame = (one: Candidate): boolean => one.key === key;
      if ((isList && topic === 'description') || known.some(isSame) || proposed.some(isSame)) return;
      const row = CANDIDATE_FEATURES.blank();
      row[F.fromPageTopic] = 1;
      row[F.length] = end - start;
      row[F.hasUnit] = +!isBare;
      row[F.allDigits] = +isDigits(this.#reading.about.text, start, end);
      proposed.push(candidate(role, value, row, -1 - index, this.#originOf(topic, start, end), key));
    });
    return proposed;
  }

  describe({ role, key, value, features: row }: Candidate, isList: boolean): void {
    if (isFreeText(role, this.#reading)) {
      if (!isList) this.#describeWords(key as string, row);
      row[F.isSiteName] = +((key as string).length >= 4 && this.#siteName.includes(key as string));
      return;
    }
    if (isList && !role.attribute.shared) return;
    const said = this.#saidOf(role);
    // What is said comes topic by topic.
    for (let first = 0, next = 0; first < said.length; first = next) {
      const { topic, feature } = said[first];
      let agreeing = 0;
      for (; next < said.length && said[next].topic === topic; next++) agreeing += +(said[next].key === key);
      row[feature] = agreeing / (next - first);
      if (agreeing === 0 && topic !== 'description') row[F.rivalsInPageTitle]++;
    }
    if (role.attribute.type === 'term') row[F.shareOnPage] = this.shareOnPage(role, value as string);
  }

  shareOnPage(role: Role, term: string): number {
    const hits = this.#reading.mentions.spelled(role);
    if (!this.#shares.has(role)) this.#shares.set(role, tally(hits.values));
    return (this.#shares.get(role)!.get(term) ?? 0) / (hits.length + 1);
  }

  #describeWords(words: string, row: number[]): void {
    FEATURE_OF_TOPIC.forEach(([, feature], index) => {
      row[feature] = words.length < 3 ? 0 : overlap(words, this.#essences[index]);
    });
    row[F.shareOfPageTitle] = row[F.inPageTitle] * Math.min(1, words.length / Math.max(1, this.#essences[0].length));
  }

  #saidOf(role: Role): Said[] {
    let said = this.#said.get(role);
    if (said) return said;
    const reading = this.#reading;
    said = [];
    for (const [topic, feature] of FEATURE_OF_TOPIC) {
      for (const { start, end, value, isBare } of readValues(reading, reading.about, role, ...reading.topics[topic])) {
        if (isBare && (!isSelfEvident(role.attribute) || topic === 'address')) continue;
        said.push({ start, end, value, isBare, key: keyOf(value), topic, feature });
      }
    }
    this.#said.set(role, said);
    return said;
  }

  #titlePieces(role: Role): Candidate[] {
    const { title } = this.#reading.page.head;
    if (!title || role.attribute.role === 'description' || (role.attribute.cardinality.average ?? 1) < 0.8) return [];
    const pieces = title.text.split(TITLE_DIVIDER).filter((piece) => piece.length > 1);
    return pieces.slice(0, role.attribute.role === 'title' ? 1 : 4).map((text, index) => {
      const row = CANDIDATE_FEATURES.blank();
      row[F.fromPageTopic] = 1;
      row[F.isPiece] = index + 1;
      return candidate(role, text, row, -1, { source: 'markup', text, span: title.span });
    });
  }

  #originOf(topic: Topic, start: number, end: number): Origin {
    const { about, topics, page, tree, outline, breadcrumb } = this.#reading;
    const text = about.text.slice(start, end);
    if (topic === 'address') return { source: 'address', text };
    if (topic === 'heading' || topic === 'breadcrumb') {
      const shift = (topic === 'heading' ? tree.textStart[outline.mainHeading] : breadcrumb[0]) - topics[topic][0];
      return { source: 'text', text, span: tree.sourceSpan(start + shift, end + shift) };
    }
    const { title, meta } = page.head;
    const stated =
      topic === 'title'
        ? title?.text
          ? title
          : meta.get('og:title')
        : (meta.get('description') ?? meta.get('og:description'));
    return { source: 'markup', text, span: stated?.span };
  }
}
