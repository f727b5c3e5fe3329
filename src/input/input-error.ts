import { getSystemErrorMap } from 'node:util';

/** An input that cannot be read. The message is one line that follows the input's name. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The cause in plain words, without the call and path that Node adds to a system error. */
export function causeOf(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || message;
}
