import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';

/** Reads a text file by its byte-order mark, else as UTF-8 where it is that, else as Windows saves it. */
export const decodeText = (bytes: Buffer): string =>
  decodeBuffer(bytes, { defaultEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252', maxBytes: 4 });
