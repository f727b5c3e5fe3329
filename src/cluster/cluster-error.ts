/** The cluster was asked for something that it cannot do. The message says what to change. */
export class ClusterError extends Error {
  override readonly name = 'ClusterError';
}
