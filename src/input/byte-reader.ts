/** Reads a stream in pieces of chosen sizes, and copies only a piece that spans chunks. */
export class ByteReader {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #buffered: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next `length` bytes, or all that are left, without taking them. */
  async peek(length: number): Promise<Buffer> {
    const piece = await this.read(length);
    this.#unread(piece);
    return piece;
  }

  /** Takes `length` bytes, or all that are left. */
  async read(length: number): Promise<Buffer> {
    const pieces: Buffer[] = [];
    await this.#take(length, (piece) => pieces.push(piece));
    return pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces);
  }

  /** Drops `length` bytes, or all that are left, and tells how many that was. */
  skip(length: number): Promise<number> {
    return this.#take(length, () => {});
  }

  /** Drops line ends and zeros. */
  async skipPadding(): Promise<void> {
    while (await this.#fill()) {
      const bytes = this.#buffered;
      let at = 0;
      while (bytes[at] === 0x0a || bytes[at] === 0x0d || bytes[at] === 0) at++;
      this.#buffered = bytes.subarray(at);
      if (at < bytes.length) return;
    }
  }

  /** Takes bytes up to and including the next line feed, but at most `limit`. Empty at the end. */
  async readLine(limit: number): Promise<string> {
    let line = '';
    while (line.length < limit && !line.endsWith('\n') && (await this.#fill())) {
      const length = Math.min(this.#buffered.indexOf(0x0a) + 1 || this.#buffered.length, limit - line.length);
      line += this.#buffered.toString('latin1', 0, length);
      this.#buffered = this.#buffered.subarray(length);
    }
    return line;
  }

  async *rest(): AsyncGenerator<Buffer> {
    while (await this.#fill()) yield await this.read(this.#buffered.length);
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }

  #unread(piece: Buffer): void {
    const rest = this.#buffered;
    const adjoins = piece.buffer === rest.buffer && piece.byteOffset + piece.length === rest.byteOffset;
    this.#buffered = adjoins
      ? Buffer.from(piece.buffer, piece.byteOffset, piece.length + rest.length)
      : Buffer.concat([piece, rest]);
  }

  async #take(length: number, use: (piece: Buffer) => void): Promise<number> {
    let taken = 0;
    while (taken < length && (await this.#fill())) {
      const piece = this.#buffered.subarray(0, length - taken);
      this.#buffered = this.#buffered.subarray(piece.length);
      taken += piece.length;
      use(piece);
    }
    return taken;
  }

  async #fill(): Promise<boolean> {
    while (this.#buffered.length === 0) {
      const { done, value } = await this.#chunks.next();
      if (done) return false;
      this.#buffered = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    }
    return true;
  }
}
