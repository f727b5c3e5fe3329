import type { Role } from '../../recognize/vocabulary.ts';
import { mix } from '../layout/elements.ts';
import type { Region } from '../segment/region.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { Eligibility, type PlacedSegment } from './eligibility.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { following, type Precedents } from './precedents.ts';
import { segmentsOf } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import type { TextFeatures } from './text-features.ts';
import { proposeTooltips, tooltipsOf } from './tooltips.ts';
import { isFreeText } from './values.ts';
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
    const around = this.#around;
    const { reading } = around;
    const { region, candidates } = draft;
    const rivalsOf = (role: Role): Candidate[] => candidates[role.id - around.roles[0].id];
    const withPieces = !precedents || precedents.usesPieces;
    const segments = this.#segmentsOf(region, withPieces);
    const settled = this.#roles.filter((role) => {
      const found = (isFreeText(role, reading) ? (precedents?.homesOf(role) ?? []) : []).flatMap((home) => {
        const peers = segments.filter(
          (segment) => segment.path === home.winner!.path && this.#eligibility.admits(role, segment, region),
        );
        return peers.length === home.count ? { home, segment: peers[home.ordinal] } : [];
      });
      if (found.length !== 1) return false;
      const [{ home, segment }] = found;
      rivalsOf(role).push(
        following(home, wordsOf(reading.tree.text.slice(segment.start, segment.end)), segment.start, segment.end),
      );
      return true;
    });
    const isWorthTrying = (role: Role): boolean =>
      !precedents ||
      precedents.takesWords(role) ||
      reading.mentions.phrases.hits('label', role.id).has(region.start, region.end) ||
      reading.mentions.phrases.hits('marker', role.id).has(region.start, region.end);
    const roles = this.#roles.filter((role) => !settled.includes(role) && isWorthTrying(role));
    if (roles.length === 0) return settled;
    const add = (one: Candidate): void => void rivalsOf(one.role).push(one);
    if (region.heading)
      this.#proposeIn(draft, region.heading, this.#segmentsOf(region.heading, true), roles, precedents, add);
    this.#proposeIn(draft, region, withPieces ? segments : this.#segmentsOf(region, true), roles, precedents, add);
    return settled;
  }

  #segmentsOf(region: Region, withPieces: boolean): PlacedSegment[] {
    const around = this.#around;
    const { tree, outline } = around.reading;
    const heading = tree.textStart[outline.mainHeading];
    const reach = around.isList
      ? region
      : {
          ...region,
          start: Math.max(0, heading - DETAIL_REACH / 4),
          end: Math.min(region.end, heading + DETAIL_REACH),
        };
    return segmentsOf(around.reading, reach, withPieces, this.#texts.codes).map(({ start, end, piece }) => {
      const node = around.nodeOf(start, end);
      return { start, end, piece, node, path: mix(around.pathOf(node, region), piece) };
    });
  }

  #proposeIn(
    draft: Draft,
    region: Region,
    segments: PlacedSegment[],
    roles: Role[],
    precedents: Precedents | undefined,
    add: (one: Candidate) => void,
  ): void {
    const around = this.#around;
    const { tree, mentions } = around.reading;
    const longest = segments.reduce((most, { start, end }) => Math.max(most, end - start), 1);
    const tooltips = tooltipsOf(around, region);
    for (const segment of segments) {
      const { start, end, path } = segment;
      if (around.isBeside(start)) continue;
      let words: string | undefined;
      for (const role of roles) {
        if (precedents?.isBarren(role, path) || !this.#eligibility.admits(role, segment, region)) continue;
        const spot = around.spot(region, start, end);
        if (words === undefined) {
          words = wordsOf(tree.text.slice(start, end));
          const shared = around.describePlace(spot, draft);
          this.#texts.describeSegment(segment, shared, words, longest);
          shared[F.repeatsAttribute] = +tooltips.some(({ text }) => text === words);
        }
        const row = around.describe(spot, role, draft);
        row[F.unlisted] = +!isFreeText(role, around.reading);
        this.#texts.describeMarkers(mentions, role, start, end, row);
        add(candidate(role, words, row, path, [start, end]));
      }
    }
    if (around.isList) proposeTooltips(around, this.#texts, tooltips, region, roles, add);
  }
}
