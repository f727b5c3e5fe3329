export type FetchFailure =
  | 'private-address'
  | 'robots'
  | 'robots-unreachable'
  | 'blocked'
  | 'throttled'
  | 'unreachable'
  | 'timeout'
  | 'too-large'
  | 'damaged'
  | 'redirects';

/** An address that was not fetched. The message is one line that follows the address. */
export class FetchError extends Error {
  override readonly name = 'FetchError';
  readonly reason: FetchFailure;
  /** When the host wants to be asked again, in milliseconds since 1970. */
  readonly retryAt?: number;

  constructor(reason: FetchFailure, message: string, retryAt?: number) {
    super(message);
    this.reason = reason;
    this.retryAt = retryAt;
  }
}
