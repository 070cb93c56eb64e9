import { Refusal } from '../refusal.ts';

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');
export const isDamage = (error: unknown): boolean => /^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error));
export const isUnwritable = (error: unknown): boolean =>
  /^SQLITE_(CANTOPEN|READONLY|IOERR|FULL|PERM)|^E[A-Z]+$/.test(codeOf(error));

/** Why a database would not open, as one sentence that says what to do. */
export function explainOpening(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  if (codeOf(error) === 'ERR_DLOPEN_FAILED' || /bindings file|NODE_MODULE_VERSION/.test(error.message)) {
    return new Refusal(
      'SQLite is not built for this version of Node: run "npm rebuild better-sqlite3" and start again.',
    );
  }
  if (isDamage(error)) {
    return new Refusal(
      `${path} is damaged or is not a database: run "chronicler restore", or set DATABASE_PATH to a new file.`,
    );
  }
  if (isBusy(error)) return new Refusal(`${path} is locked: close the program using it and start again.`);
  if (!isUnwritable(error)) return error;
  return new Refusal(
    `I cannot write to ${path} (${codeOf(error)}): set DATABASE_PATH to a file in a writable folder with free space.`,
  );
}
