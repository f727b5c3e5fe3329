import { createGunzip } from 'node:zlib';
import { InputError } from './input-error.ts';

/** Deflate expands a thousandfold at most, so this bounds what one step can hold in memory. */
const STEP_BYTES = 64 * 1024;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Unlike a piped stream, which drops what it has buffered, this yields all that precedes a fault before it throws. */
export async function* gunzip(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const stream = createGunzip({ chunkSize: 256 * 1024 });
  const output: Buffer[] = [];
  let settle = (): void => {};
  stream.on('data', (chunk) => output.push(chunk));
  stream.on('error', () => {}).on('close', () => settle());
  const damaged = (): InputError => new InputError('the gzip data is damaged');

  try {
    for await (const chunk of chunks) {
      for (let start = 0; start < chunk.length; start += STEP_BYTES) {
        const step = chunk.subarray(start, start + STEP_BYTES);
        const before = stream.bytesWritten;
        if (!stream.destroyed && !stream.readableEnded) {
          await new Promise<void>((resolve) => {
            settle = resolve;
            stream.write(step, () => resolve());
          });
        }
        yield* output.splice(0);
        // zlib ends quietly where a zero follows a member. That is right only for padding.
        if (stream.errored || step.subarray(stream.bytesWritten - before).some((byte) => byte !== 0)) throw damaged();
      }
    }
    if (!stream.closed) {
      await new Promise<void>((resolve) => {
        settle = resolve;
        stream.end();
      });
    }
    yield* output;
    if (stream.errored) throw new InputError('the gzip data is cut short');
  } finally {
    stream.destroy();
  }
}
