/**
 * Writers take turns, as in SQLite, so each sees all that the last one wrote. Writes that keep to a few sites share one
 * turn, and wait only for others with a site in common. Their entries in logs are held back and made together with the
 * commit, under a lock of the logs, so that a log's order is still the order of commits. Readers wait only for
 * search tables that are being built again.
 */
const lock = (kind: '' | '_shared', schema: string, name: string): string =>
  `select pg_advisory_xact_lock${kind}(hashtext('polyglean ${name}'), hashtext('${schema}'))`;

export interface Turns {
  whole: string;
  shared: string;
  logs: string;
  /** Takes the site as its parameter. */
  site: string;
}

export const turnsOf = (schema: string): Turns => ({
  whole: lock('', schema, 'store'),
  shared: lock('_shared', schema, 'store'),
  logs: lock('', schema, 'logs'),
  site: `select pg_advisory_xact_lock(hashtextextended('${schema} ' || $1, 0))`,
});
