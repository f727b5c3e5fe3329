import { best } from '../../common/statistics.ts';
import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import { type Choices, titleOf } from '../assign/choose.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { wordsOf } from '../assign/words.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { fromText, type Gathered, NAMED, UNNAMED } from './evidence.ts';

const MIN_LENGTH = 60;
const MAX_LENGTH = 5000;
const MAX_ANCESTORS = 4;
/** How much of a paragraph's opening the page's own summary must repeat. */
const OPENING = 40;
/** In lines. Further below a detail page's heading, an unnamed paragraph is mostly small print. */
const MAX_UNNAMED_LINES = 40;
const DATA = /^\s*(\{\s*"|\[\s*[{"])/;

interface Paragraph {
  start: number;
  end: number;
  isNamed: boolean;
}

/** The text that the page names as the description, or else the record's longest paragraph. */
export function findDescription(around: Surroundings, draft: Draft, role: Role, choices: Choices): Gathered[] {
  const longest = best(
    paragraphsOf(around, draft, role, choices),
    ({ start, end, isNamed }) => (end - start) * (isNamed ? 4 : 1),
  );
  if (!longest) return [];
  const { end, isNamed } = longest;
  // In a plain-text ad it goes on from the title's sentence.
  const start = longest.start + /^[,;，、\s]*/.exec(around.reading.tree.text.slice(longest.start, end))![0].length;
  const value = around.reading.tree.text.slice(start, end).split('\n').map(wordsOf).join('\n');
  return [fromText(around.reading, value, start, end, isNamed ? NAMED : UNNAMED)];
}

function paragraphsOf(around: Surroundings, { region, declared }: Draft, role: Role, choices: Choices): Paragraph[] {
  const { tree, elements, outline, mentions, page } = around.reading;
  const title = titleOf(choices);
  const holdsTitle = (node: number): boolean =>
    title !== undefined && title.start >= tree.textStart[node] && title.start < tree.textEnd[node];
  const labels = mentions.phrases.hits('label', role.id);
  const summary = around.isList
    ? ''
    : essence(
        [...declared.filter((one) => one.role === role), page.head.meta.get('description')]
          .map((one) => one?.text.slice(0, MAX_LENGTH))
          .join(' '),
      );
  const headingLine = outline.lineOf(tree.textStart[outline.mainHeading]);
  const paragraphs: Paragraph[] = [];
  for (let run = tree.runAt(region.start); tree.runStart[run] < region.end; run++) {
    let [start, end] = [tree.runStart[run], tree.runEnd[run]];
    const inTitle = title ? Math.min(end, title.end) - Math.max(start, title.start) : 0;
    if (end - start < MIN_LENGTH || inTitle > (end - start) * 0.8) continue;
    const zone = elements.zone(tree.runNode[run]);
    const opening = tree.text.slice(start, start + OPENING);
    if (!around.isOwn(start) || zone & (IN.small | PART.button) || DATA.test(opening)) continue;
    let isNamed = false;
    for (
      let node = tree.runNode[run], steps = 0;
      node > region.node && steps < MAX_ANCESTORS && !isNamed;
      node = tree.parent[node], steps++
    ) {
      isNamed = elements.hints(node).roles.includes(role.id) && !holdsTitle(node);
      if (isNamed) [start, end] = [tree.textStart[node], tree.textEnd[node]];
    }
    const line = outline.lineOf(start);
    isNamed ||=
      (line > 0 && labels.coverage(outline.lineStart(line - 1), start) > (start - outline.lineStart(line - 1)) / 2) ||
      (summary !== '' && essence(opening).length > OPENING / 2 && summary.includes(essence(opening)));
    const isAside =
      zone & ~elements.zone(region.node) & PART.hidden ||
      mentions.phrases.cue('chrome').has(start, end) ||
      (!around.isList && (line < headingLine || line > headingLine + MAX_UNNAMED_LINES));
    if (isNamed || !isAside) paragraphs.push({ start, end: Math.min(end, start + MAX_LENGTH), isNamed });
  }
  return paragraphs;
}
