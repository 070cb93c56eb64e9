import { refuse } from '../../refusal.ts';
import type { RowChange } from '../../store/stored.ts';
import { namedIn } from '../line.ts';
import { fitting } from '../pools.ts';
import type { Entry, Table } from '../table.ts';

/** How many entries back an undo can reach. */
export const UNDO_REACH = 2000;

/** How much a change added to a pool. */
export function differenceOf({ table, before, after }: RowChange): number {
  return table === 'pools' ? Number(after?.value ?? 0) - Number(before?.value ?? 0) : 0;
}

/** An entry that was undone and its undoing cancel out. */
export function stands(entry: Entry): boolean {
  return entry.undoneBy === null && entry.kind !== 'undo';
}

function collides(earlier: RowChange, later: RowChange): boolean {
  if (earlier.table !== later.table || earlier.id !== later.id) return false;
  if (earlier.table === 'cards' || !earlier.after || !later.after || !later.before) return true;
  // A pool's value is reversed by difference, so it never collides.
  const columns = Object.keys(later.after).filter((column) => later.table !== 'pools' || column !== 'value');
  return columns.some((column) => earlier.after && column in earlier.after);
}

function dependsOn(later: Entry, earlier: Entry): boolean {
  const uses = [
    later.cardId,
    ...namedIn(later.line),
    ...later.changes.rows.flatMap(({ after }) => [after?.ownerId, after?.characterId]),
  ];
  return earlier.changes.rows.some(
    (row) =>
      (row.before === null && row.table !== 'seats' && uses.includes(row.id)) ||
      later.changes.rows.some((other) => collides(row, other)),
  );
}

/** The latest entry that must go as well, because a pool has since been spent or refilled too far to reverse. */
function inTheWay(table: Table, going: Entry[], staying: Entry[]): Entry | undefined {
  const reversals = new Map<number, number>();
  for (const row of going.flatMap(({ changes }) => changes.rows).filter(({ table }) => table === 'pools')) {
    reversals.set(row.id, (reversals.get(row.id) ?? 0) - differenceOf(row));
  }
  for (const [id, amount] of reversals) {
    const pool = table.get('pools', id);
    if (!pool || fitting(pool, amount) === amount) continue;
    const pushedSameWay = (row: RowChange): boolean =>
      row.id === id && Math.sign(differenceOf(row)) === Math.sign(amount);
    const entry = staying.findLast(({ changes, permanent }) => !permanent && changes.rows.some(pushedSameWay));
    if (entry) return entry;
  }
  return undefined;
}

export interface UndoPlan {
  entry: Entry;
  /** Later entries that have to be reversed with it, oldest first. */
  dependents: Entry[];
  /** Later entries that are left alone. */
  staying: Entry[];
}

export function planUndo(table: Table, entry: Entry): UndoPlan {
  const since = table.store.rows.journal.list(table.id, { after: entry.id, limit: UNDO_REACH + 1 });
  if (since.length > UNDO_REACH)
    refuse(`That is more than ${UNDO_REACH} entries back, too far to undo. Set things right by hand.`);

  const later = since.filter(stands);
  const forced = new Set<Entry>();
  for (;;) {
    const going = [entry];
    const staying: Entry[] = [];
    for (const next of later)
      (forced.has(next) || going.some((gone) => dependsOn(next, gone)) ? going : staying).push(next);
    const blocker = inTheWay(table, going, staying);
    if (!blocker) return { entry, dependents: going.slice(1), staying };
    forced.add(blocker);
  }
}
