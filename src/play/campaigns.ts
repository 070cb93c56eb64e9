import { refuse } from '../refusal.ts';
import type { Game } from '../rules/game.ts';
import { GAME_NAMES } from '../rules/words.ts';
import { change, changeForGood } from './change.ts';
import { isHost, requireHost, whoHosts } from './hosts.ts';
import { line } from './line.ts';
import { entriesBefore, NEWEST } from './log.ts';
import { foldName, resolveName } from './names.ts';
import { playersOf } from './party.ts';
import { setSeat } from './seats.ts';
import { CHARTER_ID, Table } from './table.ts';
import { found, tableFor, tablesOfServer } from './tables.ts';
import { welcome } from './welcome.ts';

export { GAME_NAMES };

const MOST_CAMPAIGNS = 100;

/** Naming hosts and changing settings is not yet play. */
function isPlayed(table: Table): boolean {
  for (const { kind } of entriesBefore(table, NEWEST)) if (!kind.startsWith('campaign') && kind !== 'undo') return true;
  return false;
}

export function isNameTaken(table: Table, name: string, except?: Table): boolean {
  return tablesOfServer(table).some((other) => other.id !== except?.id && foldName(other.name) === foldName(name));
}

export function requireFreeName(table: Table, name: string, except?: Table): void {
  if (isNameTaken(table, name, except))
    refuse(
      `This server already has a campaign called ${name}. Pick another name, or play that one here with \`/campaign use\`.`,
    );
}

/** Taking a channel from a campaign in play needs that campaign's host, or Manage Server. */
function requireChannel(holder: Table, fromAfar: boolean = false): void {
  if (holder.asker.managesServer || isHost(holder) || !isPlayed(holder)) return;
  // The default campaign serves every channel, so it lets go of one where it has not been played.
  // That can only be told for the channel that the asker is in, not for a whole category.
  const [channelId] = holder.asker.channels;
  const bound = holder.asker.channels.some(
    (id) => holder.store.servers.boundTo(holder.asker.guildId, id) === holder.id,
  );
  const playedHere = (): boolean =>
    holder.store.find
      .cardsBefore(holder.id, { before: NEWEST, limit: 500 })
      .some((card) => card.channelId === channelId);
  if (!bound && !fromAfar && !playedHere()) return;
  const helpers = new Set([whoHosts(holder), 'someone with Manage Server']);
  refuse(`${holder.name} is being played there. Use another channel, or ask ${[...helpers].join(', or ')}.`);
}

/** Whatever stands in the way of a new campaign in this channel. */
export function requireRoomForCampaign(here: Table): void {
  const { asker } = here;
  if (here.store.servers.server(asker.guildId)?.anyoneCreates === false && !asker.managesServer) {
    refuse('On this server only people with Manage Server can create campaigns. Ask one of them.');
  }
  if (here.store.servers.campaigns(asker.guildId).length >= MOST_CAMPAIGNS) {
    refuse(`A server can keep ${MOST_CAMPAIGNS} campaigns. Make room with \`/campaign delete\`.`);
  }
  requireChannel(here);
}

export function bindHere(table: Table, channelId: string | undefined = table.asker.channels[0]): string {
  if (!channelId) refuse('I cannot tell which channel this is. Try again from a text channel.');
  table.store.servers.bind(table.asker.guildId, channelId, table.id);
  return channelId;
}

export function createCampaign(here: Table, name: string, game: Game): Table {
  const { world, asker } = here;
  requireRoomForCampaign(here);
  requireFreeName(here, name);
  const table = new Table(world, found(world, asker.guildId, name, game), asker);
  bindHere(table);
  changeForGood(table, 'campaign.create', (founding) => {
    setSeat(founding, table.me.id, { host: true });
    founding.log(line`${table.me} created ${name}, a ${GAME_NAMES[game]} campaign.`);
  });
  return table;
}

/** `channels` is the place to bind, with its parents. */
export function useCampaign(
  here: Table,
  typed: string,
  channels: readonly string[],
): { table: Table; channelId: string } {
  const table = resolveName(typed, tablesOfServer(here), 'campaign');
  if (!here.asker.managesServer) requireHost(table, `move ${table.name} to another channel`);
  const holder = tableFor(here.world, { ...here.asker, channels });
  if (holder.id !== table.id) requireChannel(holder, channels[0] !== here.asker.channels[0]);
  const channelId = bindHere(table, channels[0]);
  changeForGood(table, 'campaign.use', (binding) => binding.log(line`${table.me} gave ${table.name} another channel.`));
  return { table, channelId };
}

export function renameCampaign(table: Table, name: string): void {
  requireHost(table, 'rename the campaign');
  requireFreeName(table, name, table);
  change(table, 'campaign.rename', (renaming) => {
    renaming.announce(line`${table.me} renamed ${table.name} to ${name}.`);
    renaming.update('charters', CHARTER_ID, { name });
  });
}

export function switchGame(table: Table, game: Game): void {
  if (game === table.game) refuse(`${table.name} already plays ${GAME_NAMES[game]}.`);
  requireHost(table, 'change the game');
  if (isPlayed(table))
    refuse(`${table.name} has been played, so its game is settled. Start another with \`/campaign create\`.`);
  changeForGood(table, 'campaign.game', (switching) => {
    switching.update('charters', CHARTER_ID, { game });
    for (const { member } of playersOf(table)) welcome(switching, member);
    switching.announce(line`${table.me} set ${table.name} to play ${GAME_NAMES[game]}.`);
  });
}

export function allowCreation(table: Table, anyoneCreates: boolean): void {
  if (!table.asker.managesServer)
    refuse('Only someone with Manage Server can say who creates campaigns. Ask one of them.');
  table.store.servers.saveServer({ guildId: table.asker.guildId, anyoneCreates });
}
