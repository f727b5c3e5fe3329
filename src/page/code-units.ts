/** Text as an array of UTF-16 code units, which is faster to walk and to build than a string. */

const SHARED_LENGTH = 1 << 17;
const shared = new Uint16Array(SHARED_LENGTH);
const sharedBytes = Buffer.from(shared.buffer);

const bytesOf = (codes: Uint16Array): Buffer => (codes === shared ? sharedBytes : Buffer.from(codes.buffer));

/** An array of more than so many. The next call may hand out the same one. */
export function roomForCodes(length: number): Uint16Array {
  return length < SHARED_LENGTH ? shared : new Uint16Array(length + 1);
}

/** A text's code units and then a line break, in the array of `roomForCodes`. */
export function codesOf(text: string): Uint16Array {
  const codes = roomForCodes(text.length);
  bytesOf(codes).write(text, 'utf16le');
  codes[text.length] = '\n'.charCodeAt(0);
  return codes;
}

export function textOf(codes: Uint16Array, length: number): string {
  return bytesOf(codes).toString('utf16le', 0, length * 2);
}
