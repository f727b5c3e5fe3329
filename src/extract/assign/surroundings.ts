import { firstAbove } from '../../page/tree.ts';
import { Hits } from '../../recognize/hits.ts';
import { KIND, type Sense } from '../../recognize/senses.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { headingLevelIn, IN, mix } from '../layout/elements.ts';
import { type Hints, NO_HINTS, PART } from '../layout/hints.ts';
import { hrefOf } from '../layout/links.ts';
import type { Reading } from '../reading.ts';
import { withoutFragment } from '../segment/card.ts';
import { LIST_FEATURES } from '../segment/list-features.ts';
import type { List } from '../segment/lists.ts';
import type { Region } from '../segment/region.ts';
import type { Candidate, Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { Labels } from './labels.ts';

const F = CANDIDATE_FEATURES.at;
const LABEL_REACH = 60;
const MAX_WIDENINGS = 3;
const MAX_ANCESTORS = 10;
const ITEM_PROPERTY = ATTRIBUTE.itemprop;

/** A stretch of a record's text, with what is known of it before any attribute is considered. */
export interface Spot {
  start: number;
  end: number;
  node: number;
  region: Region;
  /** The names of its element and ancestors, with how much each counts. */
  names: { hints: Hints; weight: number; isProperty: boolean }[];
  icons: Hints | undefined;
  columnHead: number;
  /** Its features that hold whatever the attribute; made when first needed. */
  row: number[] | undefined;
}

/** Describes where candidates stand on one page, for one domain. */
export class Surroundings {
  readonly reading: Reading;
  readonly roles: Role[];
  readonly isList: boolean;
  readonly labels: Labels;
  /** The labels of all the domain's attributes. */
  readonly anyLabel = new Hits<true>();
  /** The terms of each attribute that has any on the page. */
  readonly terms: Hits[];
  readonly #otherLists: Hits<number>[];
  readonly #paths: Int32Array;
  #lastSpot: Spot | undefined;
  #lastLink: { link: number; draft: Draft; isMain: boolean } | undefined;

  /** `otherLists` are those beside a detail page's own record. */
  constructor(reading: Reading, domain: number, isList: boolean, otherLists: List[]) {
    this.reading = reading;
    this.roles = reading.rolesOf(domain);
    this.isList = isList;
    this.labels = new Labels(reading);
    this.#otherLists = otherLists.map(({ members, features }) => {
      const hits = new Hits<number>();
      for (const { start, end } of members)
        hits.add(start, end, Math.min(1, 0.3 + members.length / 6) * features[LIST_FEATURES.at.ownLinks]);
      return hits;
    });
    this.#paths = new Int32Array(isList ? reading.tree.size : 0);
    const { phrases } = reading.mentions;
    this.terms = this.roles.map(({ id }) => phrases.hits('term', id)).filter(({ length }) => length > 0);
    let reached = 0;
    for (const { start, end, senses, kinds } of phrases.all) {
      if (end <= reached || !(kinds & KIND.label) || !this.#labelsAny(senses)) continue;
      this.anyLabel.add(start, end, true);
      reached = end;
    }
  }

  roleNamed(name: string): Role {
    return this.roles.find(({ attribute }) => attribute.name === name)!;
  }

  rivalsOf({ candidates }: Draft, { id }: Role): Candidate[] {
    return candidates[id - this.roles[0].id];
  }

  /** The innermost element that holds all of a range of text. */
  nodeOf(start: number, end: number): number {
    const { outline } = this.reading;
    return outline.enclosing(outline.nodeAt(start), end - 1);
  }

  /** Attributes ask about one stretch in turn, so the last is kept. */
  spot(region: Region, start: number, end: number): Spot {
    const last = this.#lastSpot;
    this.#lastSpot =
      last?.start === start && last.end === end && last.region === region ? last : this.#findSpot(region, start, end);
    return this.#lastSpot;
  }

  #findSpot(region: Region, start: number, end: number): Spot {
    const { tree, elements, outline } = this.reading;
    const node = this.nodeOf(start, end);
    const names: Spot['names'] = [];
    let length = Math.max(end - start, tree.textLength(node) <= 60 ? tree.textLength(node) : 0);
    let widenings = 0;
    for (let at = node, steps = 0; at > region.node && steps < MAX_ANCESTORS; at = tree.parent[at], steps++) {
      const size = tree.textLength(at);
      if (size > length + 3) widenings += size > length * 4 + 60 ? 2 : 1;
      if (widenings > MAX_WIDENINGS) break;
      length = Math.max(length, size);
      const hints = elements.hints(at);
      if (hints !== NO_HINTS)
        names.push({ hints, weight: 1 / (1 + widenings), isProperty: tree.findAttribute(at, ITEM_PROPERTY) >= 0 });
    }
    const icons = this.labels.icons(outline.nodeAt(start), start, region);
    return { start, end, node, region, names, icons, columnHead: this.labels.columnHead(node), row: undefined };
  }

  /** Whether a label, a column's head, an element's name or an icon ties a spot to an attribute. */
  isNamed(spot: Spot, { id }: Role): boolean {
    const { start, end, region, names, icons, columnHead } = spot;
    const labels = this.reading.mentions.phrases.hits('label', id);
    if (icons?.roles.includes(id) || names.some(({ hints, weight }) => weight >= 0.5 && hints.roles.includes(id)))
      return true;
    if (labels.length === 0) return false;
    return (
      this.labels.before(labels, start, region) >= 1 ||
      this.labels.after(labels, end, region) >= 1.5 ||
      this.#heads(columnHead, labels)
    );
  }

  /** A quick test that spares `isNamed` the many texts with no label, name or icon near them. */
  mayBeNamed(node: number, start: number, { id }: Role): boolean {
    const { tree, elements, mentions } = this.reading;
    if (
      mentions.phrases.hits('label', id).has(start - LABEL_REACH, start + LABEL_REACH * 3) ||
      this.labels.columnHead(node) > 0
    )
      return true;
    for (let at = node, steps = 0; at > 0 && steps < MAX_ANCESTORS / 2; at = tree.parent[at], steps++) {
      if (
        elements.hints(at).roles.includes(id) ||
        (tree.textLength(at - 1) === 0 && elements.hints(at - 1).roles.includes(id))
      )
        return true;
    }
    return tree.textLength(node + 1) === 0 || tree.textLength(node - 1) === 0;
  }

  /** The features of a spot that hold whatever the attribute. Callers may add to them. */
  describePlace(spot: Spot, draft: Draft): number[] {
    spot.row ??= this.#describePlace(spot, draft);
    return spot.row;
  }

  /** The features of a spot as a place for an attribute's value. */
  describe(spot: Spot, role: Role, draft: Draft): number[] {
    const row = spot.row ? spot.row.slice() : this.#describePlace(spot, draft);
    const { start, end, region, icons, columnHead } = spot;
    const { phrases } = this.reading.mentions;
    const { id } = role;
    const labels = phrases.hits('label', id);
    const rivals = phrases.hits('rival', id);
    if (labels.length > 0) {
      const isOvertaken = this.anyLabel.endBefore(start) > labels.endBefore(start) + 2;
      row[F.labelBefore] = this.labels.before(labels, start, region) * (isOvertaken ? 0.3 : 1);
      row[F.labelAfter] = this.labels.after(labels, end, region);
      row[F.columnHead] = +this.#heads(columnHead, labels);
      if (row[F.labelBefore] >= row[F.otherLabelBefore]) row[F.otherLabelBefore] = 0;
      if (row[F.labelAfter] >= row[F.otherLabelAfter]) row[F.otherLabelAfter] = 0;
    }
    if (rivals.length > 0) {
      row[F.rivalBefore] = this.labels.before(rivals, start, region);
      row[F.rivalAfter] = rivals.has(start, end) ? 3 : this.labels.after(rivals, end, region);
    }
    row[F.rivalColumnHead] = this.#heads(columnHead, rivals)
      ? 1
      : !row[F.columnHead] && this.#heads(columnHead, this.anyLabel)
        ? 0.5
        : 0;
    for (const { hints, weight, isProperty } of spot.names) {
      if (hints.rivals.includes(id)) row[F.rivalMarkupName] ||= weight;
      if (hints.roles.includes(id)) {
        row[F.markupName] ||= weight;
        if (isProperty) row[F.schemaProperty] ||= weight;
      } else if (!row[F.markupName] && this.#namesAny(hints)) row[F.otherMarkupName] ||= weight;
    }
    if (icons) {
      row[F.icon] = +icons.roles.includes(id);
      row[F.otherIcon] = icons.rivals.includes(id) ? 1 : !row[F.icon] && this.#namesAny(icons) ? 0.5 : 0;
    }
    return row;
  }

  /** Stands for an element's place in its record's template. */
  pathOf(node: number, region: Region): number {
    if (!this.isList) return 0;
    const { tree, elements } = this.reading;
    const root = region.endNode === tree.end[region.node] ? region.node : region.node - 1;
    if (node <= root) return 1;
    this.#paths[node] ||= mix(this.pathOf(tree.parent[node], region), elements.signature(node)) || 1;
    return this.#paths[node];
  }

  /** Whether text belongs to its record, and not to a detail page's menus or other offers. */
  isOwn(position: number): boolean {
    const { outline, elements } = this.reading;
    if (this.isList) return true;
    return (
      !(elements.zone(outline.nodeAt(position)) & (PART.chrome | PART.related)) &&
      !outline.isRelated(position) &&
      this.#inOtherList(position) < 0.7
    );
  }

  /** Whether text stands, beyond doubt, beside a detail page's own offer: in another's card, or in a menu. */
  isBeside(position: number): boolean {
    if (this.isList) return false;
    const { outline, elements } = this.reading;
    const zone = elements.zone(outline.nodeAt(position));
    if (zone & PART.chrome && zone & IN.link && !(zone & PART.breadcrumb) && !headingLevelIn(zone)) return true;
    return (outline.isRelated(position) || (zone & PART.related) !== 0) && this.#inOtherList(position) >= 0.5;
  }

  /** The chance that a position lies in a list of other offers. */
  #inOtherList(position: number): number {
    let chance = 0;
    for (const members of this.#otherLists) {
      const index = members.from(position + 1) - 1;
      if (index >= 0 && position < members.ends[index]) chance = Math.max(chance, members.values[index]);
    }
    return chance;
  }

  #isOurs(role: number): boolean {
    return role >= this.roles[0].id && role < this.roles[0].id + this.roles.length;
  }

  #labelsAny(senses: Sense[]): boolean {
    return senses.some(({ kind, owner }) => kind === 'label' && this.#isOurs(owner));
  }

  #namesAny(hints: Hints): boolean {
    return hints.roles.some((role) => this.#isOurs(role));
  }

  #heads(cell: number, words: Hits<unknown>): boolean {
    const { tree } = this.reading;
    return cell > 0 && words.has(tree.textStart[cell], tree.textEnd[cell]);
  }

  #describePlace({ start, end, node, region, icons }: Spot, draft: Draft): number[] {
    const { tree, elements, outline } = this.reading;
    const row = CANDIDATE_FEATURES.blank();
    const first = outline.nodeAt(start);
    const zone = elements.zone(first);
    // What holds for a whole card tells none of its parts from another.
    const own = this.isList ? zone & ~elements.zone(region.node) : zone;
    const line = outline.lineOf(start);
    const run = tree.runAt(start);
    row[F.position] = (start - region.start) / (region.end - region.start);
    row[F.line] = this.isList ? line - outline.lineOf(region.start) : 0;
    row[F.aboveRecords] = +(region !== draft.region);
    row[F.heading] = headingLevelIn(zone) && 7 - headingLevelIn(zone);
    row[F.bold] = +!!(own & IN.bold);
    row[F.small] = +!!(own & IN.small);
    row[F.struckOut] = +!!(own & PART.struck);
    row[F.hidden] = +!!(own & PART.hidden);
    row[F.styledAway] = +!!(own & IN.styledAway);
    row[F.inChrome] = own & PART.chrome ? 1 : own & IN.aside ? 0.5 : 0;
    row[F.inButton] = +!!(own & PART.button);
    row[F.inBadge] = +!!(own & PART.badge);
    row[F.inParagraph] = +!!(own & IN.paragraph);
    row[F.inBreadcrumb] = +!!(own & PART.breadcrumb);
    row[F.emphasized] = +!!(own & PART.emphasis);
    row[F.lineLength] = outline.lineEnd(line) - outline.lineStart(line);
    row[F.startsLine] = +(start === outline.lineStart(line));
    row[F.fillsElement] = Math.min(1, (end - start) / (tree.runEnd[run] - tree.runStart[run]));
    row[F.iconBeside] = +(icons !== undefined);
    row[F.otherLabelBefore] = this.labels.before(this.anyLabel, start, region);
    row[F.otherLabelAfter] = this.labels.after(this.anyLabel, end, region);
    const link = zone & IN.link ? firstAbove(outline.links, first) - 1 : -1;
    if (link >= 0) {
      row[F.inLink] = Math.max(0.05, Math.min(1, (end - start) / tree.textLength(outline.links[link])));
      if (this.isList) row[F.inMainLink] = this.#isMainLink(outline.links[link], draft) ? row[F.inLink] : -1;
    }
    if (!this.isList) this.#describeOnPage(row, start, node, zone);
    return row;
  }

  /** A link that wraps a card is asked about for each of its parts, so the last answer is kept. */
  #isMainLink(link: number, draft: Draft): boolean {
    if (this.#lastLink?.link !== link || this.#lastLink.draft !== draft) {
      const href = hrefOf(this.reading.tree, link);
      this.#lastLink = { link, draft, isMain: (href && withoutFragment(href)) === draft.links.at(0)?.page };
    }
    return this.#lastLink.isMain;
  }

  #describeOnPage(row: number[], start: number, node: number, zone: number): void {
    const { tree, outline } = this.reading;
    row[F.inRelated] = outline.isRelated(start) ? 1 : zone & PART.related ? 0.7 : zone & PART.slider ? 0.3 : 0;
    row[F.inOtherList] = this.#inOtherList(start);
    const heading = outline.mainHeading;
    if (!heading) return;
    const lines = outline.lineOf(start) - outline.lineOf(tree.textStart[heading]);
    row[F.inMainHeading] = +tree.contains(heading, node);
    row[F.beforeMainHeading] = +(lines < 0);
    row[F.distanceFromMainHeading] = Math.abs(lines);
    row[F.branchFromMainHeading] = tree.textLength(outline.enclosing(heading, start)) / tree.text.length;
  }
}
