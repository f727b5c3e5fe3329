import type { Role } from '../../recognize/vocabulary.ts';
import { type Region, region } from '../segment/region.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { Eligibility } from './eligibility.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { following, type Precedents } from './precedents.ts';
import { type Segment, segmentsOf } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import type { TextFeatures } from './text-features.ts';
import { proposeTooltips, type Tooltip, tooltipsOf } from './tooltips.ts';
import { isFreeText, keyOf } from './values.ts';
import { wordsOf } from './words.ts';

const F = CANDIDATE_FEATURES.at;
/** A detail page's facts lie within this many characters of its heading, however long its comments are. */
const DETAIL_REACH = 16_000;
/** Proposes a record's own words for the attributes that take them. */
export class TextCandidates {
  readonly #around: Surroundings;
  readonly #roles: Role[];
  readonly #texts: TextFeatures;
  readonly #eligibility: Eligibility;

  constructor(around: Surroundings, texts: TextFeatures) {
    const { roles } = around;
    this.#texts = texts;
    this.#eligibility = new Eligibility(around, texts);
    this.#around = around;
    // A text with a pattern is also taken in the page's words where a label names it.
    this.#roles = roles.filter(
      ({ attribute: { type, role, ownType } }) =>
        (type === 'text' || type === 'place') && !ownType && role !== 'description',
    );
  }

  /** Adds a record's candidates. Returns the attributes that the precedents settled. */
  propose(draft: Draft, precedents: Precedents | undefined): Role[] {
    const card = draft.region;
    const withPieces = !precedents || precedents.usesPieces;
    const segments = this.#segmentsOf(card, withPieces);
    const settled: Role[] = [];
    const open: Role[] = [];
    for (const role of this.#roles) {
      if (precedents && this.#follow(draft, role, segments, precedents)) settled.push(role);
      else if (!precedents || precedents.takesWords(role) || this.#isAnnounced(role, card)) open.push(role);
    }
    if (open.length === 0) return settled;
    if (card.heading) this.#proposeIn(draft, card.heading, this.#segmentsOf(card.heading, true), open, precedents);
    this.#proposeIn(draft, card, withPieces ? segments : this.#segmentsOf(card, true), open, precedents);
    return settled;
  }

  /** Takes an attribute's words from where the precedents had them, if the record has just one such place. */
  #follow(draft: Draft, role: Role, segments: Segment[], precedents: Precedents): boolean {
    const { reading } = this.#around;
    if (!isFreeText(role, reading)) return false;
    let follower: Candidate | undefined;
    for (const home of precedents.homesOf(role)) {
      const { path } = home.winner!;
      const peers = segments.filter((one) => one.path === path && this.#eligibility.admits(role, one, draft.region));
      if (peers.length !== home.count) continue;
      if (follower) return false;
      const { start, end } = peers[home.ordinal];
      follower = following(home, wordsOf(reading.tree.text.slice(start, end)), start, end);
    }
    if (follower) this.#around.rivalsOf(draft, role).push(follower);
    return follower !== undefined;
  }

  #isAnnounced({ id }: Role, { start, end }: Region): boolean {
    const { phrases } = this.#around.reading.mentions;
    return phrases.hits('label', id).has(start, end) || phrases.hits('marker', id).has(start, end);
  }

  #segmentsOf(whole: Region, withPieces: boolean): Segment[] {
    const around = this.#around;
    const { tree, outline } = around.reading;
    const heading = tree.textStart[outline.mainHeading];
    const reach = around.isList
      ? whole
      : region(
          whole.node,
          whole.endNode,
          Math.max(0, heading - DETAIL_REACH / 4),
          Math.min(whole.end, heading + DETAIL_REACH),
        );
    return segmentsOf(around, reach, withPieces, this.#texts.codes);
  }

  #proposeIn(draft: Draft, part: Region, segments: Segment[], roles: Role[], precedents: Precedents | undefined): void {
    const around = this.#around;
    const { reading } = around;
    let longest = 1;
    for (const { start, end } of segments) longest = Math.max(longest, end - start);
    const tooltips = tooltipsOf(around, part);
    for (const segment of segments) {
      const { start, end, path } = segment;
      if (around.isBeside(start)) continue;
      let words: string | undefined;
      let key: Candidate['key'] | undefined;
      for (const role of roles) {
        if (precedents?.isBarren(role, path) || !this.#eligibility.admits(role, segment, part)) continue;
        const spot = around.spot(part, start, end);
        if (words === undefined) {
          words = wordsOf(reading.tree.text.slice(start, end));
          key = keyOf(words);
          const shared = around.describePlace(spot, draft);
          this.#texts.describeSegment(segment, shared, words, longest);
          shared[F.repeatsAttribute] = +repeatsTooltip(words, tooltips);
        }
        const row = around.describe(spot, role, draft);
        row[F.unlisted] = +!isFreeText(role, reading);
        this.#texts.describeMarkers(reading.mentions, role, start, end, row);
        around.rivalsOf(draft, role).push(candidate(role, words, row, path, [start, end], key));
      }
    }
    for (const one of proposeTooltips(around, this.#texts, tooltips, part, roles))
      around.rivalsOf(draft, one.role).push(one);
  }
}

function repeatsTooltip(words: string, tooltips: Tooltip[]): boolean {
  return tooltips.some(({ text }) => text === words);
}
