// Finding the campaign that a request is about.
import { refuse } from '../refusal.ts';
import type { Game } from '../rules/game.ts';
import type { CampaignRow } from '../store/servers.ts';
import { Table } from './table.ts';
import type { Asker, World } from './world.ts';

/** A campaign is born with its charter, before there is anyone to journal it. */
export function found(world: World, guildId: string, name: string, game: Game): CampaignRow {
  const { servers, rows } = world.store;
  const campaign = servers.addCampaign(guildId);
  rows.charters.save({ campaignId: campaign.id, id: servers.nextNumber(campaign.id), name, game, settings: {} });
  return campaign;
}

function defaultCampaign(world: World, guildId: string): CampaignRow {
  const { servers } = world.store;
  const id = servers.server(guildId)?.defaultCampaignId;
  const known = id ? servers.campaign(guildId, id) : undefined;
  if (known) return known;
  const campaign = found(world, guildId, 'Our Chronicle', 'chronicles');
  servers.saveServer({ guildId, defaultCampaignId: campaign.id });
  return campaign;
}

/** The campaign bound to the nearest of those channels, or else the server's default, made on first use. */
export function tableFor(world: World, asker: Asker): Table {
  const { servers } = world.store;
  for (const channelId of asker.channels) {
    const id = servers.boundTo(asker.guildId, channelId);
    const campaign = id === undefined ? undefined : servers.campaign(asker.guildId, id);
    if (campaign) return new Table(world, campaign, asker);
  }
  return new Table(world, defaultCampaign(world, asker.guildId), asker);
}

/** The campaign that a button belongs to, which has to be one of the asker's own server. */
export function tableNumbered(world: World, asker: Asker, id: number): Table {
  const campaign = world.store.servers.campaign(asker.guildId, id);
  return new Table(world, campaign ?? refuse('That belongs to a campaign that is not on this server any more.'), asker);
}

export function tablesOfServer({ world, asker }: Table): Table[] {
  return world.store.servers.campaigns(asker.guildId).map((campaign) => new Table(world, campaign, asker));
}

export function isDefault(table: Table): boolean {
  return table.store.servers.server(table.asker.guildId)?.defaultCampaignId === table.id;
}
