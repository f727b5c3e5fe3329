/** BullMQ keeps JSON as jsonb, which reorders keys and refuses NUL. Pages and their records travel as packed text. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { PageInput } from '../extract/types.ts';

const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

const packBytes = (bytes: Uint8Array | string): string => brotliCompressSync(bytes, FASTEST).toString('base64');
const unpackBytes = (text: string): Buffer => brotliDecompressSync(Buffer.from(text, 'base64'));

export const pack = (value: unknown): string => packBytes(JSON.stringify(value));
export const unpack = <Value>(text: string): Value => JSON.parse(unpackBytes(text).toString());

export const packPage = ({ bytes, ...rest }: PageInput): string => `${pack(rest)} ${packBytes(bytes)}`;

export function unpackPage(text: string): PageInput {
  const [rest, bytes] = text.split(' ') as [string, string];
  return { ...unpack<Omit<PageInput, 'bytes'>>(rest), bytes: unpackBytes(bytes) };
}
