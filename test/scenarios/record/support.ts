import Database from 'better-sqlite3';
import { campaignTables } from '../../../src/store/registry.ts';
import type { Seat, Table } from '../../support/table.ts';

export const DAY = 24 * 60 * 60 * 1000;

export async function exportOf(host: Seat) {
  const [file] = (await host.run('/campaign export')).files;
  return JSON.parse(file.text);
}

export function asFile(content: unknown) {
  return { name: 'campaign.json', data: JSON.stringify(content, null, 1) };
}

/** How many rows each of the campaigns' tables has, on the whole installation. */
export function rowCounts(databasePath: string): Record<string, number> {
  const sqlite = new Database(databasePath, { readonly: true });
  const counts = ['campaigns', 'bindings', 'erasures', ...Object.keys(campaignTables)].map((table) => [
    table,
    sqlite.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
  ]);
  sqlite.close();
  return Object.fromEntries(counts);
}

export function runSql(databasePath: string, statements: string): void {
  new Database(databasePath).exec(statements).close();
}

/** A campaign called Vale, and one session of four draws: the second is a bought die, and the fourth is undone. */
export async function playEvening({ host, ana, ben }: Pick<Table, 'host' | 'ana' | 'ben'>) {
  await host.run('/campaign create name:Vale game:chronicles');
  await ana.run('/roll d6');
  const start = await host.run('/session start');
  const card = await ana.run('/roll 2K2 vs 12 climb the wall');
  await ben.click(card, '+1 die (2 points)');
  await ana.run('/roll 2K1 vs 7 pick the lock secret:true');
  await ana.run('/roll 2K2 vs 12 rolled 5 4');
  await ben.run('/roll 10d6');
  await ben.run('/roll 3d6');
  await host.click(await host.run('/undo'), /^Undo/);
  return { start, card, end: await host.run('/session end') };
}
