import { classOf, DIGIT, isCapitalAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { Hits } from '../../recognize/hits.ts';
import type { Mentions } from '../../recognize/mentions.ts';
import { findPlaces } from '../../recognize/places.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Segment } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import { isFreeText } from './values.ts';
import { characterSet, isAmong } from './words.ts';

const F = CANDIDATE_FEATURES.at;
export const MAX_VALUE_LENGTH = 130;
const POSTAL_CODE =
  /(?<![\d.,])\d{4,5}(?:-\d{3,4})? [A-ZÀ-ÞĀ-ž]|[A-Za-zß-ž],? \(?\d{5}\)?(?![\d.,])|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|〒/;
const CUES = ['more', 'sponsored', 'chrome', 'results', 'ago', 'today', 'yesterday'] as const;

const ENDINGS = characterSet('.!?。！…');

/** The share of some words that names places, and how surely one of them is in the page's country. */
interface Places {
  share: number;
  sureness: number;
}
const NO_PLACES: Places = { share: 0, sureness: 0 };

/** Describes stretches of a page's words by what they hold. */
export class TextFeatures {
  readonly #around: Surroundings;
  /** Attributes whose markers speak against others. Any domain's names of firms count, since sellers are on every page. */
  readonly #marked: { role: Role; markers: Hits; feature: number }[] = [];
  readonly #terms: Hits;
  readonly #names: Hits;
  readonly #cues: Hits;
  readonly #placesInText = new Map<string, Places>();
  /** The values of usual attributes that a pattern finds, such as course codes. */
  readonly codes: Hits;

  constructor(around: Surroundings) {
    const { reading, roles } = around;
    const { phrases } = reading.mentions;
    const termsOf = (names: boolean): Hits =>
      Hits.merged(roles.filter(({ attribute }) => attribute.names === names).map(({ id }) => phrases.hits('term', id)));
    this.#around = around;
    for (const role of reading.knowledge.vocabulary.roles) {
      const { type, role: part, shared } = role.attribute;
      const markers = phrases.hits('marker', role.id);
      if (markers.length === 0) continue;
      if (type === 'text' && shared) this.#marked.push({ role, markers, feature: F.nameMarkers });
      else if (role.domain === roles[0].domain)
        this.#marked.push({ role, markers, feature: part === 'title' ? F.titleMarkers : F.placeMarkers });
    }
    const isCode = (role: Role): boolean =>
      role.attribute.type === 'text' && !isFreeText(role, reading) && expectedCount(role.attribute.cardinality) > 0.5;
    this.codes = Hits.merged(roles.filter(isCode).map((role) => reading.mentions.spelled(role)));
    this.#terms = termsOf(false);
    this.#names = termsOf(true);
    this.#cues = Hits.merged([...CUES.map((cue) => phrases.cue(cue)), phrases.hits('action', roles[0].domain)]);
  }

  /** The features of any words, visible or not. */
  describeWords(words: string, row: number[]): void {
    let letters = 0;
    let digits = 0;
    let capitals = 0;
    let spaces = 0;
    let commas = 0;
    let unspaced = 0;
    for (let at = 0; at < words.length; at++) {
      const code = words.charCodeAt(at);
      const kind = classOf(code);
      if (kind === DIGIT) digits++;
      else if (kind === UNSPACED) unspaced++;
      else if (kind === LETTER) letters++;
      else if (code === 32) spaces++;
      else if (code === 44 || code === 0x60c) commas++;
      if (kind === LETTER && (at === 0 || words.charCodeAt(at - 1) === 32) && isCapitalAt(words, at)) capitals++;
    }
    // A character of an unspaced script says about as much as two letters.
    row[F.length] = words.length + unspaced;
    row[F.words] = spaces + 1 + unspaced / 3;
    row[F.digits] = digits / Math.max(1, letters + digits + unspaced);
    row[F.commas] = commas;
    row[F.capitals] = unspaced > letters ? 0.5 : capitals / (spaces + 1);
    row[F.endsSentence] = isAmong(ENDINGS, words, words.length - 1) ? 1 + +/(\.\.\.|…)$/.test(words) : 0;
    row[F.postalCode] = +(digits >= 2 && POSTAL_CODE.test(words));
    const { share, sureness } = this.placesIn(words);
    row[F.places] = share;
    row[F.localPlace] = sureness;
  }

  describeMarkers({ phrases }: Mentions, role: Role, start: number, end: number, row: number[]): void {
    row[F.markers] = phrases.hits('marker', role.id).count(start, end);
    for (const marked of this.#marked)
      if (marked.role !== role) row[marked.feature] += Math.min(2, marked.markers.count(start, end));
  }

  placesIn(words: string): Places {
    if (words.length > MAX_VALUE_LENGTH) return NO_PLACES;
    let found = this.#placesInText.get(words);
    if (found) return found;
    const { page, knowledge } = this.#around.reading;
    found = { share: 0, sureness: 0 };
    for (const { start, end, local, population, level } of findPlaces(words, page.country?.code, knowledge.gazetteer)) {
      const strength = local ? 1 : level === 'country' || population > 200_000 ? 0.6 : 0.2;
      found.share += strength > 0.5 ? (end - start) / words.length : 0;
      found.sureness = Math.max(found.sureness, strength);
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
    for (let index = amounts.from(start); index < amounts.length && amounts.starts[index] < end; index++)
      if (amounts.values[index].currency !== undefined) return true;
    return false;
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
