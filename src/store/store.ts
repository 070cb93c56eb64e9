import type { Database } from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { SharedCommit } from './commit.ts';
import { type EntryQueries, prepareEntryQueries } from './entries.ts';
import { type Lookups, prepareLookups } from './lookups.ts';
import { type MessageQueries, prepareMessageQueries } from './messages.ts';
import { openDatabase, openToRead } from './open.ts';
import { type AllRows, prepareRows } from './rows.ts';
import { prepareSearchQueries, type SearchQueries } from './search.ts';
import { prepareServerQueries, type ServerQueries } from './servers.ts';
import { prepareUpkeep, type Upkeep } from './upkeep.ts';
import { prepareWaitQueries, type WaitQueries } from './waits.ts';

/** One database file, with every query prepared. */
export interface Store {
  /** Where a job in another thread finds the same file. */
  path: string;
  /** It can only be read. */
  isSnapshot: boolean;
  rows: AllRows;
  find: Lookups;
  entries: EntryQueries;
  search: SearchQueries;
  servers: ServerQueries;
  messages: MessageQueries;
  waits: WaitQueries;
  upkeep: Upkeep;
  commit: SharedCommit;
  close(): void;
}

function storeOn(sqlite: Database, onFault: (error: unknown) => void): Store {
  const orm = drizzle(sqlite);
  return {
    path: sqlite.name,
    isSnapshot: sqlite.readonly,
    rows: prepareRows(orm),
    find: prepareLookups(orm),
    entries: prepareEntryQueries(orm),
    search: prepareSearchQueries(sqlite),
    servers: prepareServerQueries(orm),
    messages: prepareMessageQueries(orm),
    waits: prepareWaitQueries(orm),
    upkeep: prepareUpkeep(orm),
    commit: new SharedCommit(sqlite, onFault),
    close: () => void sqlite.close(),
  };
}

/** `onFault` hears of a full disk or a lasting lock, which the asker gets as a refusal. */
export function openStore(path: string, onFault: (error: unknown) => void, backups?: string): Store {
  return storeOn(openDatabase(path, { backups }), onFault);
}

/** A connection of its own for one piece of work, whose caller hears of any fault through the refusal. */
export async function withStore<T>(path: string, work: (store: Store) => Promise<T>, backups?: string): Promise<T> {
  const store = openStore(path, () => {}, backups);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}

/** Reads the database as it was at one moment, however long that takes and whatever is played meanwhile. */
export async function withSnapshot<T>(path: string, read: (store: Store) => T | Promise<T>): Promise<T> {
  const sqlite = openToRead(path);
  try {
    return await read(storeOn(sqlite.exec('BEGIN'), () => {}));
  } finally {
    sqlite.close();
  }
}
