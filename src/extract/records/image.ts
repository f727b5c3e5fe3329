import { ASSET_FOLDER_ENDING } from '../../page/asset-folder.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { PART } from '../layout/hints.ts';
import { resolveLink } from '../layout/links.ts';
import { nodesWithin } from '../layout/outline.ts';
import type { Evidence } from '../types.ts';
import { type Gathered, NAMED, UNNAMED } from './evidence.ts';

/** A lazy picture's `src` is a placeholder, so the others come first. */
const SOURCES = ['data-src', 'data-original', 'data-lazy-src', 'src', 'srcset'].map((name) => ATTRIBUTE[name]);
const NOT_A_PHOTO = /\.(svg|gif)(\?|$)|logo|placeholder|[/_-](icons?|ico|btn|no[_-]?(photo|image))[/_.-]/i;
/** A browser's copy beside a saved page, which the site does not serve. */
const SAVED_COPY = new RegExp(`^(?:\\./)?[^/]+${ASSET_FOLDER_ENDING}/`, 'i');
const MIN_WIDTH = 50;
const IMAGES_TRIED = 8;
const NODES_ABOVE_HEADING = 100;

export function findImage(around: Surroundings, draft: Draft, role: Role): Gathered[] {
  for (const evidence of offeredImages(around, draft, role)) {
    const { text } = evidence;
    if (NOT_A_PHOTO.test(text) || SAVED_COPY.test(text)) continue;
    const { page } = around.reading;
    const value = resolveLink(!page.base && text.startsWith('//') ? `https:${text}` : text, page);
    if (value) return [{ value, evidence }];
  }
  return [];
}

function* offeredImages(
  { reading, isList }: Surroundings,
  { region, declared }: Draft,
  role: Role,
): Generator<Evidence> {
  const { tree, outline, elements, page } = reading;
  const stated = isList ? undefined : page.head.meta.get('og:image');
  if (stated) yield { confidence: NAMED, source: 'markup', text: stated.text, span: stated.span };
  const first = isList ? region.node : Math.max(0, outline.mainHeading - NODES_ABOVE_HEADING);
  for (const node of nodesWithin(outline.images, first, region.endNode).slice(0, IMAGES_TRIED)) {
    if (elements.hints(node).rivals.includes(role.id) || Number(tree.attribute(node, ATTRIBUTE.width)) < MIN_WIDTH)
      continue;
    const key = SOURCES.find((source) => /^(?!data:)\S/.test(tree.attribute(node, source) ?? ''));
    if (key === undefined || (!isList && elements.zone(node) & PART.chrome)) continue;
    const text = tree.attribute(node, key)!.split(/\s\d+[wx]\b/, 1)[0];
    yield { confidence: UNNAMED, source: 'attribute', text, span: tree.attributeSpan(node, key) };
  }
  for (const { role: owner, text, span } of declared)
    if (owner === role) yield { confidence: NAMED, source: 'markup', text, span };
}
