import { causeOf } from '../input/input-error.ts';

/** What was asked for cannot be done, and nothing was written. */
export class AuthorError extends Error {
  override readonly name = 'AuthorError';
}

/** The disk is full, or a folder may not be written. */
export class WriteError extends Error {
  override readonly name = 'WriteError';

  constructor(path: string, cause: unknown) {
    super(`${path} cannot be written: ${causeOf(cause)}`, { cause });
  }
}

/** Someone else changed a file since it was read, and nothing was written. */
export class ChangedOnDiskError extends Error {
  override readonly name = 'ChangedOnDiskError';
}

/** A translation service failed, or answered with something else than translations. */
export class TranslatorError extends Error {
  override readonly name = 'TranslatorError';
}
