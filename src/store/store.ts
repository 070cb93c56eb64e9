import { drizzle } from 'drizzle-orm/better-sqlite3';
import { SharedCommit } from './commit.ts';
import { type Lookups, prepareLookups } from './lookups.ts';
import { openDatabase } from './open.ts';
import { type AllRows, prepareRows } from './rows.ts';
import { prepareServerQueries, type ServerQueries } from './servers.ts';

/** One database file, with every query prepared. */
export interface Store {
  rows: AllRows;
  find: Lookups;
  servers: ServerQueries;
  commit: SharedCommit;
  close(): void;
}

/** `onFault` hears of a full disk or a lasting lock, which the asker gets as a refusal. */
export function openStore(path: string, onFault: (error: unknown) => void): Store {
  const sqlite = openDatabase(path);
  const orm = drizzle(sqlite);
  return {
    rows: prepareRows(orm),
    find: prepareLookups(orm),
    servers: prepareServerQueries(orm),
    commit: new SharedCommit(sqlite, onFault),
    close: () => void sqlite.close(),
  };
}
