import { DecodingMode, HtmlEntityDecoder } from 'entities/decode';
import type { Markup } from './markup.ts';

export interface Entity {
  text: string;
  /** How many bytes of the markup it takes. */
  length: number;
}

const LONE_AMPERSAND: Entity = { text: '&', length: 1 };
/** Nearly all entities are shorter. */
const PIECE = 12;

let decoded = '';
const decoder = new HtmlEntityDecoder((codePoint) => {
  decoded += String.fromCodePoint(codePoint);
});

/** Reads what starts at an ampersand in text. As in browsers, old names such as `&nbsp` need no semicolon. */
export function readEntity({ bytes }: Markup, start: number): Entity {
  decoded = '';
  decoder.startEntity(DecodingMode.Legacy);
  let length = -1;
  for (let at = start + 1; length < 0; at += PIECE) {
    length = at < bytes.length ? decoder.write(bytes.toString('latin1', at, at + PIECE), 0) : decoder.end();
  }
  return length > 0 ? { text: decoded, length } : LONE_AMPERSAND;
}
