/** Keeps answers to a size that leaves a model room to think. */
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';

const MAX_ITEMS_LENGTH = 30_000;
export const BRIEF_TEXT = 300;
/** A cut address leads nowhere, so only an absurd one is cut. */
const MAX_ADDRESS = 2000;

export const paging = {
  limit: z.number().int().min(0).max(100).default(20).describe('The most to return. 0 only counts'),
  offset: z.number().int().min(0).default(0).describe('How many to skip: the nextOffset of the answer before'),
};

/** A copy with each text cut to a length. */
export function shortened<Item>(item: Item, length: number): Item {
  const cut = (_key: string, value: unknown): unknown =>
    typeof value === 'string' && value.length > (/^https?:\/\//.test(value) ? Math.max(length, MAX_ADDRESS) : length)
      ? `${value.slice(0, length).replace(/\p{Cs}$/u, '')}…`
      : value;
  return JSON.parse(JSON.stringify(item, cut));
}

/** The first items that fit in one answer, and at least one. */
export function fitting<Item>(items: Item[]): Item[] {
  let length = 0;
  return items
    .map((item) => shortened(item, BRIEF_TEXT))
    .filter((item, index) => {
      length += JSON.stringify(item).length;
      return index === 0 || length <= MAX_ITEMS_LENGTH;
    });
}

export const nextOffset = (offset: number, shown: number, count: number): number | undefined =>
  shown > 0 && offset + shown < count ? offset + shown : undefined;

/** Clients that know no structured content read the text. */
export function answer(content: Record<string, unknown>): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(content) }], structuredContent: content };
}

export const READS_ONLY = { readOnlyHint: true, openWorldHint: false };
