import { refuse } from '../refusal.ts';
import { campaignsIn, damageIn, withDatabase } from './backup/copy.ts';
import { explainOpening } from './faults.ts';
import { pendingMigrations, versionOf } from './migrate.ts';

export interface Examined {
  campaigns: number;
  /** The next start will migrate it. */
  behind: boolean;
}

/** Checks a whole database, which may be in use, and changes nothing. */
export function examine(path: string): Examined {
  try {
    const damage = damageIn(path);
    if (damage) refuse(`${path} is damaged (${damage}): stop the bot and run "chronicler restore".`);
    return withDatabase(path, { readonly: true }, (sqlite) => {
      const behind = pendingMigrations(sqlite).length > 0;
      return { behind, campaigns: versionOf(sqlite) === 0 ? 0 : campaignsIn(sqlite) };
    });
  } catch (error) {
    throw explainOpening(error, path);
  }
}
