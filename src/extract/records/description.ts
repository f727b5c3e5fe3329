import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import { type Choices, titleOf } from '../assign/choose.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { wordsOf } from '../assign/words.ts';
import { IN } from '../layout/elements.ts';
import { best } from '../model/features.ts';
import { fromText, type Gathered, NAMED, UNNAMED } from './evidence.ts';

const MIN_LENGTH = 60;
const MAX_LENGTH = 5000;
const MAX_ANCESTORS = 4;

/** The element that the page names as the description, or else the record's longest paragraph. */
export function findDescription(around: Surroundings, { region }: Draft, role: Role, choices: Choices): Gathered[] {
  const { tree, elements } = around.reading;
  const title = titleOf(choices);
  const holdsTitle = (node: number): boolean =>
    title !== undefined && title.start >= tree.textStart[node] && title.start < tree.textEnd[node];
  const paragraphs: { start: number; end: number; isNamed: boolean }[] = [];
  for (let run = tree.runAt(region.start); tree.runStart[run] < region.end; run++) {
    let [start, end] = [tree.runStart[run], tree.runEnd[run]];
    if (end - start < MIN_LENGTH || (title && title.start <= start && title.end >= end - 1)) continue;
    if (!around.isOwn(start) || elements.zone(tree.runNode[run]) & IN.small) continue;
    let isNamed = false;
    for (
      let node = tree.runNode[run], steps = 0;
      node > region.node && steps < MAX_ANCESTORS && !isNamed;
      node = tree.parent[node], steps++
    ) {
      isNamed = elements.hints(node).roles.includes(role.id) && !holdsTitle(node);
      if (isNamed) [start, end] = [tree.textStart[node], tree.textEnd[node]];
    }
    paragraphs.push({ start, end: Math.min(end, start + MAX_LENGTH), isNamed });
  }
  const longest = best(paragraphs, ({ start, end, isNamed }) => (end - start) * (isNamed ? 4 : 1));
  if (!longest) return [];
  const { start, end, isNamed } = longest;
  const value = tree.text.slice(start, end).split('\n').map(wordsOf).join('\n');
  return [fromText(around.reading, value, start, end, isNamed ? NAMED : UNNAMED)];
}
