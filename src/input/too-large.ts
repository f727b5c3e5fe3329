import { MAX_PAGE_BYTES } from '../page/decode.ts';
import { InputError } from './input-error.ts';

export class TooLargeError extends InputError {}

export const tooLarge = (): InputError =>
  new TooLargeError(`the page is larger than the limit of ${MAX_PAGE_BYTES / 2 ** 20} MB`);
