import Database from 'better-sqlite3';
import { isBusy } from './faults.ts';

/**
 * Lets one process at a time do a chore on a database. Gives what ends the turn, or null if another has it.
 * The turn is SQLite's lock on an empty file, which the system frees however its holder dies.
 */
export function takeTurn(database: string, chore: 'backup' | 'tidy'): (() => void) | null {
  const lock = new Database(`${database}-${chore}.lock`, { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if (isBusy(error)) return null;
    throw error;
  }
}
