import type { Change } from './change.ts';
import { POINTS } from './chronicles/pool-names.ts';
import { poolOf, setPool } from './pools.ts';
import type { Member } from './table.ts';

/** What a player has on joining. Chronicle Points belong to the player; RetroFantasy gives all to the hero. */
export function welcome(change: Change, member: Member): void {
  const { table } = change;
  if (table.game !== 'chronicles' || poolOf(table, member, POINTS)) return;
  const { startingPoints, pointCap } = table.settings;
  setPool(change, member, POINTS, { value: Math.min(startingPoints, pointCap), max: pointCap });
}
