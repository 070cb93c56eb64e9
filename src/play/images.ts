import { isDeepStrictEqual } from 'node:util';
import { type GameTableName, unjournalled } from '../store/registry.ts';
import type { Image, RowChange } from '../store/stored.ts';

function imageOf(table: GameTableName, row: Image): Image {
  const image: Image = {};
  for (const column in row) {
    if (column !== 'campaignId' && column !== 'id' && !unjournalled[table]?.includes(column))
      image[column] = row[column];
  }
  return image;
}

/** How a row differs, as the journal keeps it. Null if it does not. */
export function rowChange(table: GameTableName, id: number, was: Image | null, is: Image | null): RowChange | null {
  const before = was && imageOf(table, was);
  const after = is && imageOf(table, is);
  if (!before || !after) return before || after ? { table, id, before, after } : null;
  const columns = Object.keys(after).filter((column) => !isDeepStrictEqual(before[column], after[column]));
  const only = (image: Image): Image => Object.fromEntries(columns.map((column) => [column, image[column]]));
  return columns.length > 0 ? { table, id, before: only(before), after: only(after) } : null;
}
