/** CROSSMARC's rule-based link scoring: the lexicons' words in a link's text, its context and its address. */
import { bayesScore } from '../../extract/facts/methods.ts';
import { ATTRIBUTE } from '../../extract/layout/attributes.ts';
import { nodesWithin } from '../../extract/layout/outline.ts';
import type { Reading } from '../../extract/reading.ts';
import { wordTerms } from '../../extract/trained.ts';
import { CUES, type Cue } from '../../ontology/types.ts';
import { firstAbove } from '../../page/tree.ts';
import type { Mentions } from '../../recognize/mentions.ts';
import type { Sense } from '../../recognize/senses.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { readablePath } from './address.ts';

/** An address, and the elements that link to it. One from a sitemap has none. */
export interface Scorable {
  url: URL;
  nodes: number[];
}

const WEIGHT = { anchor: 1, address: 0.7, context: 0.15 };
const CONTEXT_LENGTH = 40;
const NAME_LENGTH = 32;
const CUE_WORTH: Partial<Record<Cue, number>> = { chrome: -1, article: -0.7, previous: -0.5 };

/** What programmers call these parts of a site in addresses, which is English on sites of every language. */
const EDITORIAL =
  /(^|[/.])(blogs?|news|articles|magazine|press|forums?|wiki|tags?|authors?|help|faq|events?)(\/|\.|$)/i;
const CALENDAR = /calendar|(^|\D)(19|20)\d\d[/-](0?[1-9]|1[0-2])([/&-]|$)|[?&](month|day|date|week)=/i;
const REORDERING = /[?&/](sort|order|dir|view|layout|limit|per_?page|page_?size|currency)[a-z_]*[=/]/i;

function worthOf(senses: Sense[], roles: Role[], wanted: number): number {
  let [best, worst, elsewhere] = [0, 0, 0];
  for (const { kind, owner } of senses) {
    if (kind === 'keyword' && owner < wanted) return 1;
    if (kind === 'keyword') elsewhere = -0.3;
    // Terms that may head a whole list, such as makes, name the sections of a site.
    else if (kind === 'term' && roles[owner]!.domain < wanted && roles[owner]!.attribute.shared) best = 0.5;
    else if (kind === 'against' && owner < wanted) worst = -1;
    else if (kind === 'cue') worst = Math.min(worst, CUE_WORTH[CUES[owner]!] ?? 0);
  }
  return worst || best || elsewhere;
}

/** Tells how much any range of a text speaks for the domains, from -1 to 1. */
function weigh({ phrases }: Mentions, roles: Role[], wanted: number): (start: number, end: number) => number {
  const starts: number[] = [];
  const sums = [0];
  let reached = 0;
  for (const { start, end, senses } of phrases.all) {
    // Two letters or a number are a model's name only by chance.
    const isWord =
      end - start > 2 ? !/^\d+$/.test(phrases.text.slice(start, end)) : phrases.text.charCodeAt(start) > 0x2e7f;
    const worth = end > reached && isWord ? worthOf(senses, roles, wanted) : 0;
    if (worth === 0) continue;
    reached = end;
    starts.push(start);
    sums.push(sums.at(-1)! + worth);
  }
  return (start, end) => {
    const sum = sums[firstAbove(starts, end - 1)]! - sums[firstAbove(starts, start - 1)]!;
    return Math.max(-1, Math.min(1, sum));
  };
}

/** What stands in for the text of a link that is a picture. */
function captionOf({ tree, outline }: Reading, nodes: number[]): string {
  const node = nodes[0];
  if (node === undefined || nodes.some((link) => tree.textLength(link) > 0)) return '';
  const [image = node] = nodesWithin(outline.images, node, tree.end[node]);
  const caption = tree.attribute(image, ATTRIBUTE.alt) || tree.attribute(node, ATTRIBUTE.title);
  return (caption || tree.attribute(node, ATTRIBUTE['aria-label']) || '').slice(0, 100);
}

/** Corrects the words' score by the form of the address. */
function corrected(score: number, { hostname, pathname, search }: URL): number {
  const path = pathname + search;
  // Articles and threads use all of a domain's words.
  const isEditorial = EDITORIAL.test(pathname) || EDITORIAL.test(`${hostname.split('.')[0]}.`);
  return (
    (isEditorial ? 0.3 * score - 0.7 : score) - (CALENDAR.test(path) ? 0.6 : 0) - (REORDERING.test(path) ? 0.25 : 0)
  );
}

/**
 * A score for each link: about 1 or more where it names a domain, 0 where nothing is known, less for a near miss.
 * `wanted` is the number of the extractor's own domains. A reading knows those first, and then their competitors.
 */
export function scoreLinks(reading: Reading, links: Scorable[], wanted = Number.POSITIVE_INFINITY): number[] {
  if (links.length === 0) return [];
  const { tree, mentions, knowledge } = reading;
  const inPage = weigh(mentions, knowledge.vocabulary.roles, wanted);
  // One scan reads all captions and addresses.
  const lines = links.flatMap(({ url, nodes }) => [captionOf(reading, nodes), wordsOf(url)]);
  const inLines = weigh(reading.recognize(lines.join('\n')), knowledge.vocabulary.roles, wanted);
  const trained = knowledge.ontology.domains.slice(0, wanted).map((_, domain) => knowledge.trained[domain]?.links);
  // What speaks against one domain says nothing of an untrained one.
  const learned = trained.some(Boolean) ? trained.map((weights) => weights ?? {}) : [];
  let at = 0;
  const lineWorth = lines.map(({ length }) => {
    at += length + 1;
    return inLines(at - length - 1, at - 1);
  });
  const scores = links.map(({ url, nodes }, index) => {
    const labelled = nodes.filter((node) => tree.textLength(node) > 0);
    const anchor = labelled.reduce(
      (best, node) => Math.max(best, inPage(tree.textStart[node], tree.textEnd[node])),
      labelled.length > 0 ? -1 : lineWorth[2 * index]!,
    );
    const node = labelled[0] ?? nodes[0];
    const [start, end] = node === undefined ? [] : [tree.textStart[node], tree.textEnd[node]];
    const context =
      start === undefined ? 0 : inPage(start - CONTEXT_LENGTH, start) + inPage(end!, end! + CONTEXT_LENGTH);
    const address = lineWorth[2 * index + 1]!;
    const words = WEIGHT.anchor * anchor + WEIGHT.address * address + WEIGHT.context * context;
    // A section has a short name. A headline names the domain only in passing.
    const length = labelled.reduce((least, label) => Math.min(least, tree.textLength(label)), Number.POSITIVE_INFINITY);
    const score = corrected(length > NAME_LENGTH && labelled.length > 0 && words > 0 ? words / 2 : words, url);
    if (learned.length === 0) return score;
    const terms = linkTerms(reading, { url, nodes });
    return score + Math.max(...learned.map((weights) => learnedScore(weights, terms)));
  });
  return knowledge.ontology.plugins.linkScorers.length > 0 ? rescored(reading, links, scores, wanted) : scores;
}

/** Each plug-in's scorer in turn may change a score. */
function rescored(reading: Reading, links: Scorable[], scores: number[], wanted: number): number[] {
  const { tree, page } = reading;
  const { ontology } = reading.knowledge;
  const domains = ontology.domains.slice(0, wanted).map(({ name }) => name);
  return links.map(({ url, nodes }, index) => {
    const labels = nodes.map((node) => tree.textOf(node)).join(' ');
    const text = labels.replace(/\s+/g, ' ').trim() || captionOf(reading, nodes);
    const link = { url: url.href, text, page: page.url, language: page.language, domains };
    return ontology.plugins.linkScorers.reduce((score, scorer) => scorer({ ...link, score }) ?? score, scores[index]!);
  });
}

/** The names of parameters are left out: "mileage=" says nothing about where a link leads. */
const wordsOf = (url: URL): string =>
  readablePath(url)
    .replace(/[?&][^=&]*=/g, '/')
    .replace(/[_+\s]/g, ' ')
    .slice(0, 200);

export function linkTerms({ tree }: Reading, { url, nodes }: Scorable): string[] {
  const labels = nodes.filter((node) => tree.textLength(node) <= NAME_LENGTH).map((node) => tree.textOf(node));
  return wordTerms([wordsOf(url), ...labels].join(' '));
}

/** What a domain's training adds to a link's score, from -1 to 1. */
export function learnedScore(weights: Record<string, number>, terms: string[]): number {
  return terms.length === 0 ? 0 : Math.tanh(bayesScore(weights, terms));
}
