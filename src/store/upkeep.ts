import type { Database } from 'better-sqlite3';
import { and, eq, getTableColumns, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { MB } from '../units.ts';
import { isBusy, isUnwritable } from './faults.ts';
import { type Orm, param } from './prepared.ts';
import { campaignTables } from './registry.ts';
import { announcements, campaigns, charters, erasures, servers } from './schema.ts';
import type { CampaignRow, Server } from './servers.ts';

export type Erasure = typeof erasures.$inferInsert;

/** Queries that reach across servers, for exporting, importing and erasing. */
export interface Upkeep {
  /** Hidden or not. */
  campaign(id: number): CampaignRow | undefined;
  allCampaigns(): CampaignRow[];
  /** Those in play whose hosts have set that setting above 0. */
  campaignsWithSetting(key: string): CampaignRow[];
  hiddenBy(time: number): CampaignRow[];
  /** Deletes up to `limit` of a campaign's rows. True once it has none. */
  deleteRows(campaignId: number, limit: number): boolean;
  removeCampaign(id: number): void;
  allServers(): Server[];
  removeServer(guildId: string): void;
  erasures(): Erasure[];
  addErasure(erasure: Erasure): void;
  saveErasure(erasure: Erasure): void;
  removeErasure(erasure: Erasure): void;
  /**
   * Empties the write-ahead log, which keeps old copies of pages, unless someone is reading. A small file is first
   * rebuilt, since a page that was split keeps scraps of its rows. Not in a transaction.
   */
  emptyLog(): void;
}

/** A larger file would hold up everyone's play. */
const REBUILT_UP_TO = 4 * MB;

function rebuildIfSmall(sqlite: Database): void {
  const read = (name: string): number => Number(sqlite.pragma(name, { simple: true }));
  if ((read('page_count') - read('freelist_count')) * read('page_size') > REBUILT_UP_TO) return;
  try {
    sqlite.exec('VACUUM');
  } catch (error) {
    if (!isBusy(error) && !isUnwritable(error)) throw error;
  }
}

export function prepareUpkeep(orm: Orm): Upkeep {
  const deletes = [...Object.values(campaignTables), announcements].map((table) => {
    const own = eq(table.campaignId, param('campaignId'));
    const some = orm.select({ id: table.id }).from(table).where(own).limit(param('limit'));
    return orm
      .delete(table)
      .where(and(own, inArray(table.id, some)))
      .prepare();
  });

  return {
    campaign: (id) => orm.select().from(campaigns).where(eq(campaigns.id, id)).get(),
    allCampaigns: () => orm.select().from(campaigns).all(),
    campaignsWithSetting: (key) =>
      orm
        .select(getTableColumns(campaigns))
        .from(campaigns)
        .innerJoin(charters, eq(charters.campaignId, campaigns.id))
        .where(and(isNull(campaigns.hiddenAt), sql`json_extract(${charters.settings}, ${`$.${key}`}) > 0`))
        .all(),
    hiddenBy: (time) =>
      orm
        .select()
        .from(campaigns)
        .where(and(isNotNull(campaigns.hiddenAt), lte(campaigns.hiddenAt, time)))
        .all(),
    deleteRows: (campaignId, limit) => deletes.every((query) => query.run({ campaignId, limit }).changes < limit),
    removeCampaign: (id) => void orm.delete(campaigns).where(eq(campaigns.id, id)).run(),
    allServers: () => orm.select().from(servers).all(),
    removeServer: (guildId) => void orm.delete(servers).where(eq(servers.guildId, guildId)).run(),
    erasures: () => orm.select().from(erasures).all(),
    addErasure: (erasure) => void orm.insert(erasures).values(erasure).onConflictDoNothing().run(),
    saveErasure: (erasure) =>
      void orm
        .insert(erasures)
        .values(erasure)
        .onConflictDoUpdate({ target: [erasures.campaignId, erasures.memberId], set: erasure })
        .run(),
    removeErasure: ({ campaignId, memberId }) =>
      void orm
        .delete(erasures)
        .where(and(eq(erasures.campaignId, campaignId), eq(erasures.memberId, memberId)))
        .run(),
    emptyLog() {
      rebuildIfSmall(orm.$client);
      orm.get(sql`PRAGMA wal_checkpoint(TRUNCATE)`);
    },
  };
}
