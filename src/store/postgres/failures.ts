import pg from 'pg';
import { StoreError, StoreUnavailableError } from '../store-error.ts';

/** By SQLSTATE, or by its class. These pass by themselves. */
const PASSING: Record<string, string> = {
  '08': 'lost its connection. Try again.',
  '57P01': 'was shut down or restarted. Try again when it is back.',
  '57P02': 'was shut down or restarted. Try again when it is back.',
  '57P03': 'is starting or stopping. Try again in a moment.',
  '53300': "has no connection to spare. Close other programs, or raise the server's max_connections.",
  '55P03': 'is locked by another program. Try again when that has finished.',
  '25P03': 'ended a write that had stalled. Try again.',
  '40': 'gave way to another write. Try again.',
};

const LASTING: Record<string, string> = {
  '28': 'refused the user or the password.',
  '3D000': 'names a database that does not exist. Make it with "createdb".',
  '42501': 'does not let this user do that. Grant CREATE on the database, or use the user that made the store.',
  '25006': 'is read-only, as a standby is. Name the primary server.',
  '53100': 'cannot grow because the disk is full. What was stored before is safe.',
  '53': 'has run out of memory or another resource.',
  '58': "could not read or write its files. See the server's log.",
  XX: "is damaged. See the server's log, and restore a backup.",
};

const NETWORK: Record<string, string> = {
  ECONNREFUSED: 'nothing answers there. Check that PostgreSQL runs, and the host and port',
  ENOENT: 'nothing answers there. Check that PostgreSQL runs, and the folder of its socket',
  ENOTFOUND: 'the host is unknown',
};

/** For what pg throws. It leaves alone what only a fault of ours can cause, such as bad SQL. */
export function explainPostgresError(error: unknown, name: string): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (!(error instanceof pg.DatabaseError)) {
    if (/SASL.*password/.test(message)) {
      return new StoreError(`${name} needs a password. Put it in the address, or in PGPASSWORD.`);
    }
    const Failure = /SSL|certificate/i.test(message) ? StoreError : StoreUnavailableError;
    return new Failure(`${name} cannot be reached: ${NETWORK[code] ?? message}.`, { cause: error });
  }
  const passing = PASSING[code] ?? PASSING[code.slice(0, 2)];
  if (passing) return new StoreUnavailableError(`${name} ${passing}`, { cause: error });
  const lasting = LASTING[code] ?? LASTING[code.slice(0, 2)];
  return lasting ? new StoreError(`${name} ${lasting} The server says: ${message}.`, { cause: error }) : error;
}
