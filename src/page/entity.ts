import { DecodingMode, HtmlEntityDecoder } from 'entities/decode';

export interface Entity {
  text: string;
  /** How many characters of the source it takes. */
  length: number;
}

const LONE_AMPERSAND: Entity = { text: '&', length: 1 };

let decoded = '';
const decoder = new HtmlEntityDecoder((codePoint) => {
  decoded += String.fromCodePoint(codePoint);
});

/** Reads what starts at an ampersand in text. As in browsers, old names such as `&nbsp` need no semicolon. */
export function readEntity(html: string, start: number): Entity {
  decoded = '';
  decoder.startEntity(DecodingMode.Legacy);
  const written = decoder.write(html, start + 1);
  const length = written < 0 ? decoder.end() : written;
  return length > 0 ? { text: decoded, length } : LONE_AMPERSAND;
}
