import type { Database } from 'better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { packagePath } from '../package.ts';
import { refuse } from '../refusal.ts';

const MIGRATIONS = packagePath('migrations');

/** The migrations that a database still lacks. Its `user_version` counts those that it has had. */
export function pendingMigrations(sqlite: Database, folder: string = MIGRATIONS): MigrationMeta[] {
  const known = readMigrationFiles({ migrationsFolder: folder });
  const applied = Number(sqlite.pragma('user_version', { simple: true }));
  if (applied > known.length) {
    refuse(`${sqlite.name} comes from a newer Chronicler and was left untouched: upgrade, or restore an older backup.`);
  }
  return known.slice(applied);
}

/**
 * All pending migrations, or none. Drizzle's own migrator commits before the foreign keys can be checked,
 * and reads the version outside its transaction, where two processes could both apply a step.
 */
export function migrate(sqlite: Database, folder: string = MIGRATIONS): void {
  // With them on, rebuilding a table would silently delete its cascading children.
  sqlite.pragma('foreign_keys = OFF');
  try {
    sqlite
      .transaction(() => {
        const pending = pendingMigrations(sqlite, folder);
        for (const statement of pending.flatMap((migration) => migration.sql)) sqlite.exec(statement);
        if (pending.length > 0 && sqlite.prepare('PRAGMA foreign_key_check').get()) {
          throw new Error('A migration would have left rows without their campaign, so it was rolled back.');
        }
        // Written even when unchanged, which proves at the start that the file can be written.
        const applied = Number(sqlite.pragma('user_version', { simple: true }));
        sqlite.pragma(`user_version = ${applied + pending.length}`);
      })
      .immediate();
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}
