import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { overlap } from '../layout/outline.ts';
import { tally } from '../model/features.ts';
import type { Reading, Topic } from '../reading.ts';
import { type Candidate, candidate, type Origin } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { type Found, isFreeText, isSelfEvident, keyOf, readValues } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const FEATURE_OF_TOPIC: [Topic, number][] = [
  ['title', F.inPageTitle],
  ['heading', F.inPageHeading],
  ['breadcrumb', F.inPageBreadcrumb],
  ['address', F.inPageAddress],
  ['description', F.inPageDescription],
];
const TITLE_DIVIDER = /\s[-–—|·•:»]\s|\s?[|｜_]\s?/;

interface Said extends Found {
  key: string | number;
  topic: Topic;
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
    const keys = new Set(known.map(({ key }) => key));
    return this.#saidOf(role).flatMap(({ key, value, topic, start, end, isBare }, index) => {
      if (keys.has(key) || (isList && topic === 'description')) return [];
      keys.add(key);
      const row = CANDIDATE_FEATURES.blank();
      row[F.fromPageTopic] = 1;
      row[F.length] = end - start;
      row[F.hasUnit] = +!isBare;
      row[F.allDigits] = +/^\d+$/.test(this.#reading.about.text.slice(start, end));
      return candidate(role, value, row, -1 - index, this.#originOf(topic, start, end));
    });
  }

  describe({ role, key, value, features: row }: Candidate, isList: boolean): void {
    if (isFreeText(role, this.#reading)) {
      if (!isList) this.#describeWords(key as string, row);
      row[F.isSiteName] = +((key as string).length >= 4 && this.#siteName.includes(key as string));
      return;
    }
    if (isList && !role.attribute.shared) return;
    const said = this.#saidOf(role);
    for (const [topic, feature] of FEATURE_OF_TOPIC) {
      const here = said.filter((one) => one.topic === topic);
      if (here.length === 0) continue;
      row[feature] = here.filter((one) => one.key === key).length / here.length;
      if (!row[feature] && topic !== 'description') row[F.rivalsInPageTitle]++;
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
    said = FEATURE_OF_TOPIC.flatMap(([topic]) =>
      readValues(reading, reading.about, role, ...reading.topics[topic])
        .filter(({ isBare }) => !isBare || (isSelfEvident(role.attribute) && topic !== 'address'))
        .map((found) => ({ ...found, key: keyOf(found.value), topic })),
    );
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
