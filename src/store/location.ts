/** A store's location is a SQLite file's path or a PostgreSQL address, which may hold a password. */
import { StoreError } from './store-error.ts';

export interface PostgresLocation {
  /** For the driver. */
  connectionString: string;
  schema: string;
  /** For messages: without the password and the other settings. */
  name: string;
}

const DEFAULT_SCHEMA = 'polyglean';
const FORM = 'postgres://user:password@host:5432/database';
/** With a socket's folder as `?host=`, an address may name a user and no host, which `URL` refuses. */
const NO_HOST = 'no-host.invalid';

export const isPostgres = (location: string): boolean => /^\s*postgres(ql)?:\/\//i.test(location);

export function readPostgresLocation(location: string): PostgresLocation {
  const url = URL.parse(location.trim().replace(/^([^/]+\/\/[^/]*@)\//, `$1${NO_HOST}/`));
  // An unescaped "/", "?" or "#" in a password moves part of it to where messages would show it.
  if (!url || url.hash || [url.pathname, ...url.searchParams.keys()].some((part) => part.includes('@'))) {
    throw new StoreError(`The store's address is not of the form ${FORM}. In a password, write / ? # as %2F %3F %23.`);
  }
  const schema = url.searchParams.get('schema') ?? DEFAULT_SCHEMA;
  if (!/^[a-z_][a-z\d_]{0,49}$/.test(schema)) {
    throw new StoreError("A schema's name is up to 50 small letters, digits and underscores, a letter first.");
  }
  url.searchParams.delete('schema');
  const user = url.username && `${url.username}@`;
  const name = `postgres://${user}${url.host}${url.pathname}${schema === DEFAULT_SCHEMA ? '' : `?schema=${schema}`}`;
  return { connectionString: url.href.replace(NO_HOST, ''), schema, name: name.replace(NO_HOST, '') };
}

/** The location as messages and logs may show it. */
export function storeName(location: string): string {
  if (isPostgres(location)) return readPostgresLocation(location).name;
  if (/\w{2}:\/\/|^\s*postgres(ql)?:|(^|[\s;])(password|host|dbname)=/i.test(location)) {
    throw new StoreError(`A store is the path of a SQLite file, or an address of the form ${FORM}.`);
  }
  if (location.trim() === '') throw new StoreError('The path of the store is empty.');
  return location;
}
