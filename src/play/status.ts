import type { Game } from '../rules/game.ts';
import { namedHosts } from './hosts.ts';
import { type Player, playersOf } from './party.ts';
import type { Presence } from './seats.ts';
import { openSession } from './sessions.ts';
import type { Character, Table } from './table.ts';
import { isDefault, tablesOfServer } from './tables.ts';

export interface CampaignSummary {
  name: string;
  game: Game;
  hosts: string[];
  hostRoleId: string | null;
  channels: string[];
  isDefault: boolean;
  session: number | null;
  openToNewcomers: boolean;
}

export interface PlayerStatus<Detail> {
  name: string;
  presence: Presence;
  character: string | null;
  /** Whatever the game shows of them. */
  detail: Detail;
}

export function summaryOf(table: Table): CampaignSummary {
  return {
    name: table.name,
    game: table.game,
    hosts: namedHosts(table).map(({ name }) => name),
    hostRoleId: table.campaign.hostRoleId,
    channels: table.store.servers.channelsOf(table.id),
    isDefault: isDefault(table),
    session: openSession(table)?.number ?? null,
    openToNewcomers: table.settings.newcomers,
  };
}

export function summariesOfServer(table: Table): CampaignSummary[] {
  return tablesOfServer(table).map(summaryOf);
}

/** Those who are in come first, and those who are gone last. */
export function partyStatus<Detail>(
  table: Table,
  detailOf: (player: Player, character: Character | undefined) => Detail,
): PlayerStatus<Detail>[] {
  const order: Presence[] = ['in', 'away', 'gone'];
  return playersOf(table)
    .sort((one, other) => order.indexOf(one.presence) - order.indexOf(other.presence))
    .map((player) => {
      const character = player.characterId === null ? undefined : table.get('characters', player.characterId);
      return {
        name: player.member.name,
        presence: player.presence,
        character: character?.name ?? null,
        detail: detailOf(player, character),
      };
    });
}
