import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Refusal, refuse } from '../refusal.ts';
import { migrate, pendingMigrations } from './migrate.ts';

/** Why a database would not open, as one sentence that says what to do. */
export function explainOpening(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  const code = 'code' in error ? String(error.code) : '';
  if (code === 'ERR_DLOPEN_FAILED' || /bindings file|NODE_MODULE_VERSION/.test(error.message)) {
    return new Refusal(
      'SQLite is not built for this version of Node: run "npm rebuild better-sqlite3" and start again.',
    );
  }
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    return new Refusal(
      `${path} is damaged or is not a database: restore a backup, or set DATABASE_PATH to a new file.`,
    );
  }
  if (code.startsWith('SQLITE_BUSY'))
    return new Refusal(`${path} is locked: close the program using it and start again.`);
  if (/^SQLITE_(CANTOPEN|READONLY|IOERR|FULL|PERM)|^E[A-Z]+$/.test(code)) {
    return new Refusal(
      `I cannot write to ${path} (${code}): set DATABASE_PATH to a file in a writable folder with free space.`,
    );
  }
  return error;
}

/** Opens, or creates, a database that is up to date and writes each commit through to the disk. */
export function openDatabase(path: string): Database.Database {
  let sqlite: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    sqlite = new Database(path);
    // Refuses a newer release's file before anything is written to it.
    pendingMigrations(sqlite);
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    // What is erased is overwritten, not just unlinked.
    sqlite.pragma('secure_delete = ON');
    migrate(sqlite);
    // From here on SQLite's own wait would block the event loop; the shared commit does the long waiting.
    sqlite.pragma('busy_timeout = 25');
    return sqlite;
  } catch (error) {
    sqlite?.close();
    throw explainOpening(error, path);
  }
}

/** Takes no write lock, so that a campaign can still be got out of a database on a full disk. */
export function openToRead(path: string): Database.Database {
  if (!existsSync(path)) refuse(`There is no database at ${path}: set DATABASE_PATH to the bot’s file.`);
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(path, { readonly: true });
    if (pendingMigrations(sqlite).length === 0) return sqlite;
  } catch (error) {
    sqlite?.close();
    throw explainOpening(error, path);
  }
  sqlite.close();
  return openDatabase(path);
}
