import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import { type Orm, param, reader, writer } from './prepared.ts';
import { bindings, campaigns, receipts, servers } from './schema.ts';

export type Server = typeof servers.$inferSelect;
export type CampaignRow = typeof campaigns.$inferSelect;

/** Queries on this installation's own tables: which campaign is played where, and what was already answered. */
export interface ServerQueries {
  server(guildId: string): Server | undefined;
  saveServer(server: Pick<Server, 'guildId'> & Partial<Server>): void;
  /** Only a visible campaign of that very server. */
  campaign(guildId: string, id: number): CampaignRow | undefined;
  campaigns(guildId: string): CampaignRow[];
  addCampaign(guildId: string): CampaignRow;
  updateCampaign(id: number, values: Partial<CampaignRow>): void;
  /** The number for a campaign's next row. */
  nextNumber(id: number): number;
  boundTo(guildId: string, channelId: string): number | undefined;
  channelsOf(campaignId: number): string[];
  bind(guildId: string, channelId: string, campaignId: number): void;
  /** False if that receipt was already taken. */
  takeReceipt(key: string, at: number): boolean;
  /** Removes up to `limit` of them, and says how many. */
  pruneReceipts(before: number, limit: number): number;
}

export function prepareServerQueries(orm: Orm): ServerQueries {
  const visible = and(eq(campaigns.guildId, param('guildId')), isNull(campaigns.hiddenAt));
  const byId = eq(campaigns.id, param('id'));
  const server = reader(
    orm,
    orm
      .select()
      .from(servers)
      .where(eq(servers.guildId, param('guildId'))),
  );
  const campaign = reader(orm, orm.select().from(campaigns).where(and(byId, visible)));
  const all = reader(orm, orm.select().from(campaigns).where(visible).orderBy(campaigns.id));
  const count = writer(
    orm,
    orm
      .update(campaigns)
      .set({ lastNumber: sql`${campaigns.lastNumber} + 1` })
      .where(byId),
  );
  // Quicker than RETURNING, which makes a temporary table each time.
  const last = reader(orm, orm.select({ number: campaigns.lastNumber }).from(campaigns).where(byId));
  const binding = reader(
    orm,
    orm
      .select()
      .from(bindings)
      .where(and(eq(bindings.guildId, param('guildId')), eq(bindings.channelId, param('channelId')))),
  );
  const channels = reader(
    orm,
    orm
      .select()
      .from(bindings)
      .where(eq(bindings.campaignId, param('id'))),
  );
  const receipt = writer(
    orm,
    orm
      .insert(receipts)
      .values({ key: param('key'), at: param('at') })
      .onConflictDoNothing(),
  );

  return {
    server: (guildId) => server.get({ guildId }),
    saveServer: (row) =>
      void orm.insert(servers).values(row).onConflictDoUpdate({ target: servers.guildId, set: row }).run(),
    campaign: (guildId, id) => campaign.get({ guildId, id }),
    campaigns: (guildId) => all.all({ guildId }),
    addCampaign: (guildId) => orm.insert(campaigns).values({ guildId }).returning().get(),
    updateCampaign: (id, values) => void orm.update(campaigns).set(values).where(eq(campaigns.id, id)).run(),
    nextNumber(id) {
      count({ id });
      const counted = last.get({ id });
      if (!counted) throw new Error(`There is no campaign ${id}`);
      return counted.number;
    },
    boundTo: (guildId, channelId) => binding.get({ guildId, channelId })?.campaignId,
    channelsOf: (id) => channels.all({ id }).map((row) => row.channelId),
    bind: (guildId, channelId, campaignId) =>
      void orm
        .insert(bindings)
        .values({ guildId, channelId, campaignId })
        .onConflictDoUpdate({ target: [bindings.guildId, bindings.channelId], set: { campaignId } })
        .run(),
    takeReceipt: (key, at) => receipt({ key, at }) > 0,
    pruneReceipts: (before, limit) => orm.delete(receipts).where(lt(receipts.at, before)).limit(limit).run().changes,
  };
}
