import { classOf, DIGIT, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { Hits } from '../../recognize/hits.ts';
import type { Mentions } from '../../recognize/mentions.ts';
import { findPlaces } from '../../recognize/places.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Segment } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import { isFreeText } from './values.ts';

const F = CANDIDATE_FEATURES.at;
export const MAX_VALUE_LENGTH = 130;
const POSTAL_CODE =
  /(?<![\d.,])\d{4,5}(?:-\d{3,4})? [A-ZÀ-ÞĀ-ž]|[A-Za-zß-ž],? \(?\d{5}\)?(?![\d.,])|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|〒/;
const CUES = ['more', 'sponsored', 'chrome', 'results', 'ago', 'today', 'yesterday'] as const;

/** Describes stretches of a page's words by what they hold. */
export class TextFeatures {
  readonly #around: Surroundings;
  /** Attributes whose markers speak against others. Any domain's names of firms count, since sellers are on every page. */
  readonly #marked: [Role, number][];
  readonly #terms: Hits;
  readonly #names: Hits;
  readonly #cues: Hits;
  readonly #placesInText = new Map<string, [number, number]>();
  /** The values of usual attributes that a pattern finds, such as course codes. */
  readonly codes: Hits;

  constructor(around: Surroundings) {
    const { reading, roles } = around;
    const { phrases } = reading.mentions;
    const termsOf = (names: boolean): Hits =>
      Hits.merged(roles.filter(({ attribute }) => attribute.names === names).map(({ id }) => phrases.hits('term', id)));
    this.#around = around;
    this.#marked = reading.knowledge.vocabulary.roles.flatMap((role): [Role, number][] => {
      const { type, role: part, shared } = role.attribute;
      if (phrases.hits('marker', role.id).length === 0) return [];
      if (type === 'text' && shared) return [[role, F.nameMarkers]];
      return roles.includes(role) ? [[role, part === 'title' ? F.titleMarkers : F.placeMarkers]] : [];
    });
    const isCode = (role: Role): boolean =>
      role.attribute.type === 'text' && !isFreeText(role, reading) && expectedCount(role.attribute.cardinality) > 0.5;
    this.codes = Hits.merged(roles.filter(isCode).map((role) => reading.mentions.spelled(role)));
    this.#terms = termsOf(false);
    this.#names = termsOf(true);
    this.#cues = Hits.merged([...CUES.map((cue) => phrases.cue(cue)), phrases.hits('action', roles[0].domain)]);
  }

  /** The features of any words, visible or not. */
  describeWords(words: string, row: number[]): void {
    let [letters, digits, capitals, spaces, commas, unspaced] = [0, 0, 0, 0, 0, 0];
    for (let at = 0; at < words.length; at++) {
      const code = words.charCodeAt(at);
      const kind = classOf(code);
      if (kind === DIGIT) digits++;
      else if (kind === UNSPACED) unspaced++;
      else if (kind === LETTER) letters++;
      else if (code === 32) spaces++;
      else if (code === 44 || code === 0x60c) commas++;
      if (kind === LETTER && (at === 0 || words.charCodeAt(at - 1) === 32) && words[at] !== words[at].toLowerCase())
        capitals++;
    }
    // A character of an unspaced script says about as much as two letters.
    row[F.length] = words.length + unspaced;
    row[F.words] = spaces + 1 + unspaced / 3;
    row[F.digits] = digits / Math.max(1, letters + digits + unspaced);
    row[F.commas] = commas;
    row[F.capitals] = unspaced > letters ? 0.5 : capitals / (spaces + 1);
    row[F.endsSentence] = /(\.\.\.|…)$/.test(words) ? 2 : +/[.!?。！]$/.test(words);
    row[F.postalCode] = +(digits >= 2 && POSTAL_CODE.test(words));
    [row[F.places], row[F.localPlace]] = this.placesIn(words);
  }

  describeMarkers({ phrases }: Mentions, role: Role, start: number, end: number, row: number[]): void {
    row[F.markers] = phrases.hits('marker', role.id).count(start, end);
    for (const [other, feature] of this.#marked) {
      if (other !== role) row[feature] += Math.min(2, phrases.hits('marker', other.id).count(start, end));
    }
  }

  /** The share of the words that names places, and how surely one of them is in the page's country. */
  placesIn(words: string): [number, number] {
    if (words.length > MAX_VALUE_LENGTH) return [0, 0];
    let found = this.#placesInText.get(words);
    if (found) return found;
    const { page, knowledge } = this.#around.reading;
    found = [0, 0];
    for (const { start, end, local, population, level } of findPlaces(words, page.country?.code, knowledge.gazetteer)) {
      const strength = local ? 1 : level === 'country' || population > 200_000 ? 0.6 : 0.2;
      found[0] += strength > 0.5 ? (end - start) / words.length : 0;
      found[1] = Math.max(found[1], strength);
    }
    this.#placesInText.set(words, found);
    return found;
  }

  holdsName(start: number, end: number): boolean {
    return this.#names.has(start, end);
  }

  /** Whether a stretch is all labels, terms or a button's words, and so is no name of anything. */
  isWording(start: number, end: number): boolean {
    const most = (end - start) * 0.9;
    return (
      this.#cues.coverage(start, end) > most ||
      this.#terms.coverage(start, end) > most ||
      this.#around.anyLabel.coverage(start, end) > most
    );
  }

  holdsMoney(start: number, end: number): boolean {
    const { amounts } = this.#around.reading.mentions;
    return amounts.values.slice(amounts.from(start), amounts.from(end)).some(({ currency }) => currency !== undefined);
  }

  describeSegment({ start, end, piece }: Segment, row: number[], words: string, longest: number): void {
    const { reading, roles, anyLabel } = this.#around;
    const { tree, outline, mentions } = reading;
    const { amounts, dates, phrases } = mentions;
    const share = (hits: Hits<unknown>): number => hits.coverage(start, end) / (end - start);
    this.describeWords(words, row);
    row[F.isPiece] = piece;
    row[F.lines] = outline.lineOf(end) - outline.lineOf(start) + 1;
    row[F.runs] = tree.runAt(end - 1) - tree.runAt(start) + 1;
    row[F.longestInRecord] = (end - start) / longest;
    row[F.holdsAmounts] = share(amounts);
    row[F.holdsMoney] = +this.holdsMoney(start, end);
    row[F.startsWithCode] = +this.codes.has(start, start + 1);
    row[F.holdsDate] = share(dates);
    row[F.holdsTerms] = share(this.#terms);
    row[F.holdsNames] = share(this.#names);
    row[F.holdsCues] = share(this.#cues);
    row[F.holdsLabel] = share(anyLabel);
    row[F.holdsKeywords] = share(phrases.hits('keyword', roles[0].domain));
  }
}
