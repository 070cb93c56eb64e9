import type { Database } from 'better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { packagePath } from '../package.ts';
import { refuse } from '../refusal.ts';

const MIGRATIONS = packagePath('migrations');

/** How many migrations a database has had. */
export function versionOf(sqlite: Database): number {
  return Number(sqlite.pragma('user_version', { simple: true }));
}

/** The migrations that a database still lacks. */
export function pendingMigrations(sqlite: Database, folder: string = MIGRATIONS): MigrationMeta[] {
  const known = readMigrationFiles({ migrationsFolder: folder });
  // Tables first: another process may be making them, and it sets the version in the same transaction.
  const hasTables = sqlite.prepare('SELECT 1 FROM sqlite_schema').get() !== undefined;
  const applied = versionOf(sqlite);
  if (hasTables && applied === 0)
    refuse(`${sqlite.name} is another program’s database and was left untouched: set DATABASE_PATH to a new file.`);
  if (applied > known.length) {
    refuse(`${sqlite.name} comes from a newer Chronicler and was left untouched: upgrade, or restore an older backup.`);
  }
  return known.slice(applied);
}

/**
 * All pending migrations, or none. Drizzle's own migrator commits before the foreign keys can be checked,
 * and reads the version outside its transaction, where two processes could both apply a step.
 * `backUp` runs under the write lock, just before a database with anything in it is changed.
 */
export function migrate(sqlite: Database, folder: string = MIGRATIONS, backUp?: () => unknown): void {
  // With them on, rebuilding a table would silently delete its cascading children.
  sqlite.pragma('foreign_keys = OFF');
  try {
    sqlite
      .transaction(() => {
        const pending = pendingMigrations(sqlite, folder);
        const applied = versionOf(sqlite);
        if (applied > 0 && pending.length > 0) backUp?.();
        for (const statement of pending.flatMap((migration) => migration.sql)) sqlite.exec(statement);
        if (pending.length > 0 && sqlite.prepare('PRAGMA foreign_key_check').get()) {
          throw new Error('A migration would have left rows without their campaign, so it was rolled back.');
        }
        // Written even when unchanged, which proves at the start that the file can be written.
        sqlite.pragma(`user_version = ${applied + pending.length}`);
      })
      .immediate();
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}
