import { best, tally } from '../../common/statistics.ts';
import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import { type Choices, titleOf } from '../assign/choose.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { wordsOf } from '../assign/words.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import type { Reading } from '../reading.ts';
import type { ExtractedRecord } from '../types.ts';
import { fromText, type Gathered, NAMED, UNNAMED } from './evidence.ts';

const MIN_LENGTH = 60;
const MAX_LENGTH = 5000;
const MAX_ANCESTORS = 4;
/** How much of a paragraph's opening the page's own summary must repeat. */
const OPENING = 40;
/** In lines. Further below a detail page's heading, an unnamed paragraph is mostly small print. */
const MAX_UNNAMED_LINES = 40;
/** Fewer records may well share a description. */
const MIN_RECORDS = 4;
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
  const { reading } = around;
  const { text } = reading.tree;
  const { end, isNamed } = longest;
  const secondLine = reading.outline.lineStart(reading.outline.lineOf(longest.start) + 1);
  const from = secondLine < end && isHeading(reading, role, longest.start, secondLine) ? secondLine : longest.start;
  // In a plain-text ad it goes on from the title's sentence.
  const start = from + /^[,;，、\s]*/.exec(text.slice(from, end))![0].length;
  const value = text.slice(start, end).split('\n').map(wordsOf).join('\n');
  return [fromText(reading, value, start, end, isNamed ? NAMED : UNNAMED)];
}

/** An unnamed paragraph that most of a list's records have is the site's small print. */
export function dropSmallPrint({ roles }: Surroundings, records: ExtractedRecord[]): void {
  const name = roles.find(({ attribute }) => attribute.role === 'description')?.attribute.name;
  if (name === undefined || records.length < MIN_RECORDS) return;
  const unnamed = records.filter(({ evidence }) => evidence[name]?.confidence === UNNAMED);
  const uses = tally(unnamed.map(({ fields }) => fields[name]));
  for (const { fields, evidence } of unnamed) {
    if (uses.get(fields[name])! <= records.length / 2) continue;
    delete fields[name];
    delete evidence[name];
  }
}

function isHeading({ mentions }: Reading, { id }: Role, start: number, end: number): boolean {
  return mentions.phrases.hits('label', id).coverage(start, end) > (end - start) / 2;
}

function paragraphsOf(around: Surroundings, { region, declared }: Draft, role: Role, choices: Choices): Paragraph[] {
  const { tree, elements, outline, mentions, page } = around.reading;
  const title = titleOf(choices);
  const holdsTitle = (node: number): boolean =>
    title !== undefined && title.start >= tree.textStart[node] && title.start < tree.textEnd[node];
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
    if (title && repeatsTitle(tree.text.slice(start, end), title.key as string)) continue;
    // A highlighted search word cuts a paragraph into runs.
    const element = tree.runNode[run];
    const isOneLine = outline.lineOf(tree.textStart[element]) === outline.lineOf(tree.textEnd[element] - 1);
    if (isOneLine && element > region.node && !holdsTitle(element))
      [start, end] = [tree.textStart[element], tree.textEnd[element]];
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
      (line > 0 && isHeading(around.reading, role, outline.lineStart(line - 1), start)) ||
      (summary !== '' && essence(opening).length > OPENING / 2 && summary.includes(essence(opening)));
    const isAside =
      zone & ~elements.zone(region.node) & PART.hidden ||
      mentions.phrases.cue('chrome').has(start, end) ||
      (!around.isList && (line < headingLine || line > headingLine + MAX_UNNAMED_LINES));
    if (isNamed || !isAside) paragraphs.push({ start, end: Math.min(end, start + MAX_LENGTH), isNamed });
  }
  return paragraphs;
}

/** Cards give their title again for screen readers, or uncut. */
function repeatsTitle(text: string, title: string): boolean {
  if (text.length > title.length * 2) return false;
  const words = essence(text);
  return title.includes(words) || (words.includes(title) && title.length > words.length * 0.6);
}
