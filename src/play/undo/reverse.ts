import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../refusal.ts';
import type { GameTableName, Values } from '../../store/registry.ts';
import type { Image, RowChange } from '../../store/stored.ts';
import { reviseCard } from '../cards/cards.ts';
import type { Change } from '../change.ts';
import type { Entry } from '../table.ts';
import { differenceOf } from './plan.ts';

/** The journal holds images of rows of every table, so their types are known only to the entry. */
const asValues = (image: Image): Values<GameTableName> => image as Values<GameTableName>;

function requireUnchanged(undoing: Change, { table, id, after }: RowChange): void {
  const row: Image | undefined = undoing.table.get(table, id);
  const columns = Object.keys(after ?? {}).filter((column) => table !== 'pools' || column !== 'value');
  const same = after ? row && columns.every((column) => isDeepStrictEqual(row[column], after[column])) : !row;
  if (!same)
    refuse(
      'What that entry changed has changed again since, in a way that cannot be undone. Set things right by hand.',
    );
}

function reversePool(undoing: Change, row: RowChange, staying: Entry[]): void {
  const value = undoing.table.need('pools', row.id).value - differenceOf(row);
  const usedSince = staying.some(({ changes }) =>
    changes.rows.some(({ table, id }) => table === 'pools' && id === row.id),
  );
  if (row.before === null && !usedSince && value === 0) undoing.remove('pools', row.id);
  else undoing.update('pools', row.id, { ...row.before, value });
}

/** Puts one row back. A card or a character is struck rather than deleted, so that the log can still name it. */
export function reverseRow(undoing: Change, row: RowChange, staying: Entry[]): void {
  requireUnchanged(undoing, row);
  const { table, id, before, after } = row;
  if (!after) undoing.insert(table, asValues(before ?? {}), id);
  else if (table === 'pools') reversePool(undoing, row, staying);
  else if (table === 'cards') reviseCard(undoing, id, before ?? { struck: true, open: false });
  else if (before) undoing.update(table, id, asValues(before));
  else if (table === 'characters') undoing.update(table, id, { struck: true });
  else undoing.remove(table, id);
}
