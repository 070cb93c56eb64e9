import { getTableColumns } from 'drizzle-orm';
import * as schema from './schema.ts';
import { GAME_TABLE_NAMES } from './stored.ts';

export type GameTableName = (typeof GAME_TABLE_NAMES)[number];

/** Every table that belongs to a campaign. Undo, export, import and deletion all work from this list. */
export const campaignTables = {
  // Game tables change only inside `change`, and undo rewinds them.
  charters: schema.charters,
  seats: schema.seats,
  characters: schema.characters,
  pools: schema.pools,
  cards: schema.cards,
  facts: schema.facts,
  definitions: schema.definitions,
  // The record never rewinds.
  members: schema.members,
  sessions: schema.sessions,
  pictures: schema.pictures,
  journal: schema.journal,
  appearances: schema.appearances,
  draws: schema.draws,
};

/** Tables that only mean something on this installation. */
export const localTables = {
  servers: schema.servers,
  campaigns: schema.campaigns,
  bindings: schema.bindings,
  receipts: schema.receipts,
  erasures: schema.erasures,
  announcements: schema.announcements,
  notices: schema.notices,
  waits: schema.waits,
  searchRows: schema.searchRows,
  searchVocabulary: schema.searchVocabulary,
};

/** Columns of game tables that the journal leaves out, because undo must not rewind them. */
export const unjournalled: Partial<Record<GameTableName, readonly string[]>> = {
  cards: ['revision', 'drawNumbers', 'channelId', 'messageId'],
};

function journalledIn(table: GameTableName): Record<'plain' | 'json', string[]> {
  const left = ['campaignId', 'id', ...(unjournalled[table] ?? [])];
  const columns = Object.entries(getTableColumns(campaignTables[table])).filter(([name]) => !left.includes(name));
  const named = (isJson: boolean): string[] =>
    columns.filter(([, column]) => (column.dataType === 'json') === isJson).map(([name]) => name);
  return { plain: named(false), json: named(true) };
}

export const journalledColumns = Object.fromEntries(
  GAME_TABLE_NAMES.map((table) => [table, journalledIn(table)]),
) as Record<GameTableName, ReturnType<typeof journalledIn>>;

export type TableName = keyof typeof campaignTables;
export type Row<Name extends TableName> = (typeof campaignTables)[Name]['$inferSelect'];
export type Values<Name extends TableName> = Omit<Row<Name>, 'campaignId' | 'id'>;

export const TABLE_NAMES = Object.keys(campaignTables) as TableName[];

/** Members come last, so that whoever asks to be erased during an import is found only once all their words are in. */
export const TRANSFER_ORDER: TableName[] = [...TABLE_NAMES.filter((table) => table !== 'members'), 'members'];

/** Columns that hold Discord's ids, which an export leaves out and an import leaves empty. */
export const discordColumns: Partial<Record<TableName, readonly string[]>> = {
  cards: ['channelId', 'messageId'],
};

/** Tables whose rows take the number of another table's row. Every other number is used once. */
export const numberedAfter: Partial<Record<TableName, TableName>> = { seats: 'members', draws: 'journal' };
