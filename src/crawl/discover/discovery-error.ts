/** A start point gave no sites, for a cause that the user can mend. */
export class DiscoveryError extends Error {
  override readonly name = 'DiscoveryError';
  /** Other queries to the same search engine would fail alike. */
  readonly isLasting: boolean;

  constructor(message: string, { isLasting = false } = {}) {
    super(message);
    this.isLasting = isLasting;
  }
}
