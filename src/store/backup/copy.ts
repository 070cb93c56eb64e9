import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { refuse } from '../../refusal.ts';
import { job } from '../../work/job.ts';
import { codeOf, explainOpening, isDamage, isUnwritable } from '../faults.ts';

/** The ending of a copy that is still being written or checked. */
export const PARTIAL = '.partial';

export function withDatabase<T>(path: string, options: Database.Options, work: (sqlite: Database.Database) => T): T {
  const sqlite = new Database(path, { fileMustExist: true, ...options });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

export function campaignsIn(sqlite: Database.Database): number {
  return Number(sqlite.prepare('SELECT count(*) FROM campaigns WHERE hidden_at IS NULL').pluck().get());
}

/** The first thing that is wrong with a database's pages, indexes or keys. It reads the whole file. */
export function damageIn(path: string): string | null {
  try {
    return withDatabase(path, { readonly: true }, (sqlite) => {
      const verdict = String(sqlite.pragma('integrity_check(1)', { simple: true }));
      if (verdict !== 'ok') return verdict.split('\n').at(-1) ?? verdict;
      return sqlite.prepare('PRAGMA foreign_key_check').get() ? 'some rows have lost their campaign' : null;
    });
  } catch (error) {
    if (isDamage(error) && error instanceof Error) return error.message;
    throw error;
  }
}

function flush(path: string, flags: 'r' | 'r+'): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Renames a finished file so that a power cut leaves either all of it or none. */
export function putInPlace(from: string, to: string): void {
  flush(from, 'r+');
  renameSync(from, to);
  // Windows cannot open a folder.
  if (process.platform !== 'win32') flush(dirname(to), 'r');
}

export function removeDatabase(path: string): void {
  for (const ending of ['', '-wal', '-shm', '-journal']) if (existsSync(path + ending)) rmSync(path + ending);
}

/**
 * Copies the database as it is at one moment, while play goes on, and checks the copy before giving it its name.
 * Free pages are left behind, and with them any trace of what was erased. Returns the copy's size.
 */
export function writeBackup({ path, to }: { path: string; to: string }): number {
  const partial = `${to}.${process.pid}${PARTIAL}`;
  try {
    mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
    closeSync(openSync(partial, 'w', 0o600));
    withDatabase(path, { readonly: true }, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(partial));
    const damage = damageIn(partial);
    if (damage) refuse(`The copy of ${path} failed its check (${damage}) and was not kept. Run "chronicler doctor".`);
    putInPlace(partial, to);
    return statSync(to).size;
  } catch (error) {
    removeDatabase(partial);
    if (!isUnwritable(error)) throw explainOpening(error, path);
    return refuse(`I cannot copy ${path} to ${to} (${codeOf(error)}): that needs a writable folder with free space.`);
  }
}

export const backupJob = job('upkeep', import.meta.url, 'backupJob', writeBackup);
