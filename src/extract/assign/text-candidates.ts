import { tidy } from '../../page/head.ts';
import { classOf, DIGIT, essence, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { Hits } from '../../recognize/hits.ts';
import type { Mentions } from '../../recognize/mentions.ts';
import { findPlaces } from '../../recognize/places.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { headingLevelIn, IN, mix } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { nodesWithin } from '../layout/outline.ts';
import type { Region } from '../segment/region.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { hasLetter, MAX_SEGMENT_LENGTH, type Segment, segmentsOf } from './segments.ts';
import type { Spot, Surroundings } from './surroundings.ts';
import { following, type Wrapper } from './wrapper.ts';
import { isFreeText, wordsOf } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const MAX_VALUE_LENGTH = 130;
const MAX_TITLE_PIECE = 2;
const NEAR_HEADING_LINES = 14;
/** A detail page's facts lie within this many characters of its heading, however long its comments are. */
const DETAIL_REACH = 16_000;
const POSTAL_CODE = /(?<![\d.,])\d{4,5}(?:-\d{3,4})? [A-ZÀ-ÞĀ-ž]|[A-Za-zß-ž],? \(?\d{5}\)?(?![\d.,])|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|〒/;
const CUES = ['more', 'sponsored', 'chrome', 'results'] as const;

/** Proposes a record's own words for the attributes that take them. */
export class TextCandidates {
  readonly #around: Surroundings;
  readonly #roles: Role[];
  /** Attributes whose markers speak against others. Any domain's names of firms count, since sellers are on every page. */
  readonly #marked: [Role, number][];
  readonly #codes: Hits;
  readonly #terms: Hits;
  readonly #names: Hits;
  readonly #cues: Hits;
  readonly #placesInText = new Map<string, [number, number]>();

  constructor(around: Surroundings) {
    const { reading, roles } = around;
    const { phrases } = reading.mentions;
    const termsOf = (names: boolean): Hits =>
      Hits.merged(roles.filter(({ attribute }) => attribute.names === names).map(({ id }) => phrases.hits('term', id)));
    this.#around = around;
    // A text with a pattern is also taken in the page's words where a label names it.
    this.#roles = roles.filter(({ attribute: { type, role } }) => (type === 'text' || type === 'place') && role !== 'description');
    this.#marked = reading.knowledge.vocabulary.roles.flatMap((role): [Role, number][] => {
      const { type, role: part, shared } = role.attribute;
      if (phrases.hits('marker', role.id).length === 0) return [];
      if (type === 'text' && shared) return [[role, F.nameMarkers]];
      return roles.includes(role) ? [[role, part === 'title' ? F.titleMarkers : F.placeMarkers]] : [];
    });
    const isCode = (role: Role): boolean => role.attribute.type === 'text' && !isFreeText(role, reading) && expectedCount(role.attribute.cardinality) > 0.5;
    this.#codes = Hits.merged(roles.filter(isCode).map((role) => reading.mentions.spelled(role)));
    this.#terms = termsOf(false);
    this.#names = termsOf(true);
    this.#cues = Hits.merged([...CUES.map((cue) => phrases.cue(cue)), phrases.hits('action', roles[0].domain)]);
  }

  /** Adds a record's candidates. Returns the attributes that the wrapper settled. */
  propose(draft: Draft, wrapper: Wrapper | undefined): Role[] {
    const around = this.#around;
    const { reading } = around;
    const { region, candidates } = draft;
    const rivalsOf = (role: Role): Candidate[] => candidates[role.id - around.roles[0].id];
    const withPieces = !wrapper || wrapper.usesPieces;
    const segments = this.#segmentsOf(region, withPieces);
    const settled = this.#roles.filter((role) => {
      const found = (isFreeText(role, reading) ? (wrapper?.homesOf(role) ?? []) : []).flatMap((home) => {
        const peers = segments.filter((segment) => segment.path === home.winner!.path && this.#isEligible(role, segment, () => around.spot(region, segment.start, segment.end)));
        return peers.length === home.count ? { home, segment: peers[home.ordinal] } : [];
      });
      if (found.length !== 1) return false;
      const [{ home, segment }] = found;
      rivalsOf(role).push(following(home, wordsOf(reading.tree.text.slice(segment.start, segment.end)), segment.start, segment.end));
      return true;
    });
    const isWorthTrying = (role: Role): boolean =>
      !wrapper || (isFreeText(role, reading) && !wrapper.isAbsent(role)) || reading.mentions.phrases.hits('label', role.id).has(region.start, region.end) || reading.mentions.phrases.hits('marker', role.id).has(region.start, region.end);
    const roles = this.#roles.filter((role) => !settled.includes(role) && isWorthTrying(role));
    if (roles.length === 0) return settled;
    const add = (one: Candidate): void => void rivalsOf(one.role).push(one);
    if (region.heading) this.#proposeIn(draft, region.heading, this.#segmentsOf(region.heading, true), roles, wrapper, add);
    this.#proposeIn(draft, region, withPieces ? segments : this.#segmentsOf(region, true), roles, wrapper, add);
    return settled;
  }

  #segmentsOf(region: Region, withPieces: boolean): PlacedSegment[] {
    const around = this.#around;
    const { tree, outline } = around.reading;
    const heading = tree.textStart[outline.mainHeading];
    const reach = around.isList ? region : { ...region, start: Math.max(0, heading - DETAIL_REACH / 4), end: Math.min(region.end, heading + DETAIL_REACH) };
    return segmentsOf(around.reading, reach, withPieces, this.#codes).map(({ start, end, piece }) => {
      const node = around.nodeOf(start, end);
      return { start, end, piece, node, path: mix(around.pathOf(node, region), piece) };
    });
  }

  #proposeIn(draft: Draft, region: Region, segments: PlacedSegment[], roles: Role[], wrapper: Wrapper | undefined, add: (one: Candidate) => void): void {
    const around = this.#around;
    const { tree, mentions } = around.reading;
    const longest = segments.reduce((most, { start, end }) => Math.max(most, end - start), 1);
    const tooltips = this.#tooltips(region);
    for (const segment of segments) {
      const { start, end, path } = segment;
      if (around.isBeside(start)) continue;
      let spot: Spot | undefined;
      let words: string | undefined;
      const spotOf = (): Spot => (spot ??= around.spot(region, start, end));
      for (const role of roles) {
        if (wrapper?.isBarren(role, path) || !this.#isEligible(role, segment, spotOf)) continue;
        if (words === undefined) {
          words = wordsOf(tree.text.slice(start, end));
          const shared = around.describePlace(spotOf(), draft);
          this.#describeSegment(segment, shared, words, longest);
          shared[F.repeatsAttribute] = +tooltips.some(({ text }) => text === words);
        }
        const row = around.describe(spotOf(), role, draft);
        row[F.unlisted] = +!isFreeText(role, around.reading);
        this.describeMarkers(mentions, role, start, end, row);
        add(candidate(role, words, row, path, [start, end]));
      }
    }
    if (around.isList) this.#proposeTooltips(tooltips, region, roles, add);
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
      if (kind === LETTER && (at === 0 || words.charCodeAt(at - 1) === 32) && words[at] !== words[at].toLowerCase()) capitals++;
    }
    // A character of an unspaced script says about as much as two letters.
    row[F.length] = words.length + unspaced;
    row[F.words] = spaces + 1 + unspaced / 3;
    row[F.digits] = digits / Math.max(1, letters + digits + unspaced);
    row[F.commas] = commas;
    row[F.capitals] = unspaced > letters ? 0.5 : capitals / (spaces + 1);
    row[F.endsSentence] = /(\.\.\.|…)$/.test(words) ? 2 : +/[.!?。！]$/.test(words);
    row[F.postalCode] = +(digits >= 2 && POSTAL_CODE.test(words));
    [row[F.places], row[F.localPlace]] = this.#placesIn(words);
  }

  describeMarkers({ phrases }: Mentions, role: Role, start: number, end: number, row: number[]): void {
    row[F.markers] = phrases.hits('marker', role.id).count(start, end);
    for (const [other, feature] of this.#marked) {
      if (other !== role) row[feature] += Math.min(2, phrases.hits('marker', other.id).count(start, end));
    }
  }

  /** The share of the words that names places, and how surely one of them is in the page's country. */
  #placesIn(words: string): [number, number] {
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

  #isEligible(role: Role, { start, end, piece, node }: PlacedSegment, spot: () => Spot): boolean {
    const around = this.#around;
    const { reading } = around;
    const { tree, outline, elements, mentions } = reading;
    const { attribute } = role;
    const isTitle = attribute.role === 'title';
    if (isTitle ? piece > MAX_TITLE_PIECE : end - start > MAX_VALUE_LENGTH) return false;
    const isNamed = (): boolean => around.mayBeNamed(node, start, role) && around.isNamed(spot(), role);
    const { average = 1 } = attribute.cardinality;
    if (!isFreeText(role, reading) || (attribute.type === 'text' && average < 0.5)) return isNamed();
    if (!hasLetter(tree.text, start, end) || (end - start < 30 && mentions.amounts.coverage(start, end) + mentions.dates.coverage(start, end) > (end - start) * 0.8)) return false;
    const words = (): string => tree.text.slice(start, end);
    const isMarked = (): boolean => mentions.phrases.hits('marker', role.id).has(start, end) || (attribute.type === 'place' && this.#placesIn(wordsOf(words()))[1] > 0.5);
    if (around.isList && !isTitle && outline.lineOf(end) - outline.lineOf(start) > 1) return false;
    if (around.isList) return isTitle || average >= 0.8 || isMarked() || isNamed();
    const heading = tree.textStart[outline.mainHeading];
    if (Math.abs(outline.lineOf(start) - outline.lineOf(heading)) <= (isTitle ? 4 : NEAR_HEADING_LINES) || ((!isTitle || piece === 0) && isNamed())) return true;
    const zone = elements.zone(node);
    if (zone & (PART.chrome | PART.button) && !headingLevelIn(zone)) return false;
    const isInTitle = (): boolean => end - start <= outline.titleEssence.length * 2 && outline.titleEssence.includes(essence(words()));
    if (isTitle) return piece === 0 && ((headingLevelIn(zone) || 6) <= 3 || (end - start >= 8 && isInTitle()));
    if (zone & IN.link && (start > heading + 3000 || start < heading - 600)) return false;
    return isMarked() || (attribute.type === 'text' && end - start >= 3 && isInTitle());
  }

  #describeSegment({ start, end, piece }: Segment, row: number[], words: string, longest: number): void {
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
    for (let index = amounts.from(start); amounts.starts[index] < end; index++) row[F.holdsMoney] += +(amounts.values[index].currency !== undefined);
    row[F.startsWithCode] = +this.#codes.has(start, start + 1);
    row[F.holdsDate] = share(dates);
    row[F.holdsTerms] = share(this.#terms);
    row[F.holdsNames] = share(this.#names);
    row[F.holdsCues] = share(this.#cues);
    row[F.holdsLabel] = share(anyLabel);
    row[F.holdsKeywords] = share(phrases.hits('keyword', roles[0].domain));
  }

  /** The alt texts of a region's pictures, and the tooltips of its links. */
  #tooltips(region: Region): Tooltip[] {
    const { tree, outline } = this.#around.reading;
    if (!this.#around.isList) return [];
    const read = (nodes: number[], key: number): Tooltip[] =>
      nodesWithin(nodes, region.node, region.endNode)
        .slice(0, 4)
        .map((node) => ({ node, key, text: tidy(tree.attribute(node, key) ?? '') }))
        .filter(({ text }) => text.length >= 2 && text.length <= MAX_SEGMENT_LENGTH);
    return [...read(outline.links, ATTRIBUTE.title), ...read(outline.links, ATTRIBUTE['aria-label']), ...read(outline.images, ATTRIBUTE.alt)];
  }

  #proposeTooltips(tooltips: Tooltip[], region: Region, wanted: Role[], add: (candidate: Candidate) => void): void {
    const around = this.#around;
    const { tree, elements } = around.reading;
    const visible = tree.text.slice(region.start, region.end);
    const seen = new Set<string>();
    for (const { node, key, text } of tooltips) {
      if (seen.has(text) || visible.includes(text)) continue;
      seen.add(text);
      const { roles } = elements.hints(node);
      for (const role of wanted) {
        const isNamed = roles.includes(role.id) || elements.hints(tree.parent[node]).roles.includes(role.id);
        if (role.attribute.role !== 'title' && !(role.attribute.type === 'text' && role.attribute.shared)) continue;
        const words = text.replace(LOGO, '');
        const row = CANDIDATE_FEATURES.blank();
        this.describeWords(words, row);
        row[F.fromAttribute] = key === ATTRIBUTE.alt ? 1 : 2;
        row[F.markupName] = +(isNamed || words !== text);
        const origin = { source: 'attribute' as const, text, span: tree.attributeSpan(node, key) };
        if (words && !visible.includes(words)) add(candidate(role, words, row, mix(around.pathOf(node, region), key), origin));
      }
    }
  }
}

/** A picture's text may say what it is, besides whose. */
const LOGO = /^logo\b[:\s-]*(?:(?:of|von|de|van|di) )?|[\s-]+(?:company )?logo$/gi;

interface PlacedSegment extends Segment {
  node: number;
  path: number;
}

interface Tooltip {
  node: number;
  key: number;
  text: string;
}
