import { hashName } from '../../page/tags.ts';
import { ATTRIBUTE_SIZE } from '../../page/tree.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { ATTRIBUTE, NAMING_ATTRIBUTES, TOOLTIP_ATTRIBUTES } from '../layout/attributes.ts';
import { elementName, tagName } from '../layout/names.ts';
import type { Reading } from '../reading.ts';

const MAX_CLASSES = 6;
const MAX_NAME_LENGTH = 40;
/** How many of its ancestors lend their names to a text. */
const MAX_ANCESTORS = 4;

/** An element while its content is read. */
export interface OpenElement {
  node: number;
  name: string;
  /** What it may be called: `td`, `td.price`, `@price`. */
  aliases: string[];
  /** Stand for its place below the record: by names, and by the count of its elder siblings. */
  path: number;
  place: number;
  children: number;
  /** The forms of the texts that it holds. Made when first needed. */
  forms?: string[];
}

export function openElement(reading: Reading, roles: Role[], node: number, parent: OpenElement): OpenElement {
  const name = elementName(reading.tree, node);
  return {
    node,
    name,
    aliases: aliasesOf(reading, roles, node),
    path: hashName(`${parent.path} ${name}`),
    place: hashName(`${parent.place} ${tagName(reading.tree, node)} ${parent.children++}`),
    children: 0,
  };
}

/** What a text counts as for standing in the last of these elements. */
export function formsWithin(stack: OpenElement[]): string[] {
  const own = stack[stack.length - 1];
  own.forms ??= [
    `path ${own.path}`,
    `place ${own.place}`,
    `at ${stack[stack.length - 2]?.name ?? ''} ${own.name}`,
    ...stack.slice(-MAX_ANCESTORS, -1).map(({ place }) => `under ${place}`),
    ...new Set(stack.slice(-MAX_ANCESTORS).flatMap(({ aliases }) => aliases.map((alias) => `in ${alias}`))),
  ];
  return own.forms;
}

function aliasesOf({ tree, elements }: Reading, roles: Role[], node: number): string[] {
  const tag = tagName(tree, node);
  const aliases = [tag];
  const isIcon = tree.textLength(node) === 0;
  for (let at = tree.firstAttribute[node]; at < tree.firstAttribute[node + 1]; at += ATTRIBUTE_SIZE) {
    const key = tree.attributes[at];
    if (key === ATTRIBUTE.class) {
      for (const name of tree.valueAt(at).match(/\S+/g)?.slice(0, MAX_CLASSES) ?? []) aliases.push(`${tag}.${name}`);
    } else if (NAMING_ATTRIBUTES.has(key) || TOOLTIP_ATTRIBUTES.has(key)) {
      const name = tree.valueAt(at);
      if (name && name.length <= MAX_NAME_LENGTH) aliases.push(`${tag}[${name.replace(/\d+/g, '')}]`);
    } else if (isIcon && (key === ATTRIBUTE.src || key === ATTRIBUTE.href || key === ATTRIBUTE['xlink:href'])) {
      aliases.push(
        `${tag}[${tree
          .valueAt(at)
          .slice(-MAX_NAME_LENGTH)
          .replace(/^.*[/#]/, '')}]`,
      );
    }
  }
  const hints = elements.hints(node);
  for (const { id, attribute } of roles) {
    if (hints.roles.includes(id)) aliases.push(`@${attribute.name}`);
    if (hints.rivals.includes(id)) aliases.push(`@rival.${attribute.name}`);
  }
  return aliases;
}
