import type { Attribute } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { withFeature } from '../model/features.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { isDigits, wordsOf } from './words.ts';

const F = CANDIDATE_FEATURES.at;
const NEXT_WORD = /[\s\t:-]{0,3}([\p{L}\p{N}][\p{L}\p{N}+-]{0,19})/uy;
const MAX_NAME_LENGTH = 30;
const MAX_PARENT_GAP = 3;
const parentsByAttribute = new WeakMap<Attribute, Map<string, string[]>>();

/** The terms of the other attribute that a term belongs to: the makes that have a model. */
export function parentsOf(attribute: Attribute, term: unknown): string[] {
  let parents = parentsByAttribute.get(attribute);
  if (!parents) {
    parents = new Map();
    for (const { id, parent } of attribute.terms) {
      // A narrower term belongs to whatever its broader one does.
      const owners = parent ? [parent, ...(parents.get(parent) ?? [])] : [];
      if (parent) parents.set(id, [...(parents.get(id) ?? []), ...owners]);
    }
    parentsByAttribute.set(attribute, parents);
  }
  return parents.get(term as string) ?? [];
}

/** Proposes the names that no list holds, where a label says what they are. */
export function addLabelledNames(around: Surroundings, role: Role, draft: Draft): void {
  const { tree, mentions } = around.reading;
  const { region } = draft;
  const labels = mentions.phrases.hits('label', role.id);
  if (!labels.has(region.start, region.end)) return;
  const listed = around.rivalsOf(draft, role);
  const names: Candidate[] = [];
  for (let index = labels.from(region.start); index < labels.from(region.end) && names.length < 5; index++) {
    const start =
      labels.ends[index] + /^[\s:：]*/.exec(tree.text.slice(labels.ends[index], labels.ends[index] + 4))![0].length;
    const run = tree.runAt(start);
    const end = tree.runEnd[run];
    const isValue = start === tree.runStart[run] || /[:：]/.test(tree.text.slice(labels.ends[index], start));
    if (!isValue || end > region.end || end - start > MAX_NAME_LENGTH || around.anyLabel.has(start, end)) continue;
    if (!listed.some((known) => known.start >= start && known.start < end))
      names.push(unlisted(around, role, draft, start, end));
  }
  listed.push(...names);
}

function unlisted(around: Surroundings, role: Role, draft: Draft, start: number, end: number): Candidate {
  const spot = around.spot(draft.region, start, end);
  const row = around.describe(spot, role, draft);
  const words = wordsOf(around.reading.tree.text.slice(start, end));
  row[F.unlisted] = 1;
  row[F.length] = end - start;
  row[F.allDigits] = +isDigits(words);
  row[F.capitalized] = +(words[0] !== words[0].toLowerCase());
  return candidate(role, words, row, around.pathOf(spot.node, draft.region), [start, end]);
}

/**
 * Ties the candidates of an attribute to those of the one that it is `within`. A model counts only with its make,
 * the word after a make may be a model that no list holds, and a model that one make has implies that make.
 */
export function relateNames(around: Surroundings, draft: Draft, child: Role, parent: Role): void {
  const { text } = around.reading.tree;
  const childIndex = around.roles.indexOf(child);
  const parents = around.rivalsOf(draft, parent);
  const present = new Set(parents.map(({ value }) => value));
  const byEnd = new Map(parents.filter(({ end }) => end > 0).map((one) => [one.end, one]));
  const followed = new Set<Candidate>();
  const implied: Candidate[] = [];
  const children = draft.candidates[childIndex].filter((one) => {
    const owners = parentsOf(child.attribute, one.value);
    const row = one.features;
    if (owners.length === 0) return true;
    row[F.parentIsPresent] = +owners.some((owner) => present.has(owner));
    for (let gap = 0; gap <= MAX_PARENT_GAP && one.start > 0; gap++) {
      const before =
        byEnd.get(one.start - gap) ?? (gap === 0 ? parents.find(({ start }) => start === one.start) : undefined);
      if (!before || !owners.includes(before.value as string)) continue;
      row[F.followsParent] = before.features[F.childFollows] = 1;
      followed.add(before);
    }
    if (row[F.parentIsPresent]) return true;
    const isDistinctive =
      owners.length === 1 &&
      one.start >= 0 &&
      !row[F.allDigits] &&
      (essence(text.slice(one.start, one.end)).length >= 4 || text.charCodeAt(one.start) > 0x2e7f);
    if (isDistinctive)
      implied.push(
        candidate(parent, owners[0], withFeature(row, F.impliedByChild, 1), one.path + 1, [one.start, one.end]),
      );
    return isDistinctive;
  });
  for (const one of byEnd.values()) {
    NEXT_WORD.lastIndex = one.end;
    const word = followed.has(one) ? undefined : NEXT_WORD.exec(text)?.[1];
    if (!word || NEXT_WORD.lastIndex > draft.region.end || /^(19|20)\d\d$/.test(word) || one.start < draft.region.start)
      continue;
    const name = unlisted(around, child, draft, NEXT_WORD.lastIndex - word.length, NEXT_WORD.lastIndex);
    name.features[F.followsParent] = text.slice(one.end, name.start).includes('\n') ? 0.5 : 1;
    name.features[F.parentIsPresent] = 1;
    children.push(name);
  }
  draft.candidates[childIndex] = children;
  parents.push(...implied);
}
