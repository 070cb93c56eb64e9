import { ChannelType } from 'discord.js';
import { channel, choice, optional, text } from '../../src/discord/options.ts';
import {
  allowCreation,
  createCampaign,
  GAME_NAMES,
  renameCampaign,
  switchGame,
  useCampaign,
} from '../../src/play/campaigns.ts';
import { suggestNames } from '../../src/play/names.ts';
import { summariesOfServer, summaryOf } from '../../src/play/status.ts';
import { tablesOfServer } from '../../src/play/tables.ts';
import { refuse } from '../../src/refusal.ts';
import { boundView, campaignsView, createdView } from '../../src/views/campaign.ts';
import { type Controls, command } from '../shared/command.ts';
import { happened, replace, say, whisper } from '../shared/reply.ts';

const { GuildText, GuildAnnouncement, GuildVoice, GuildCategory, GuildForum, PublicThread, PrivateThread } =
  ChannelType;

export const create = command({
  name: 'create',
  description: 'Start a campaign in this channel, with you as its host',
  options: { name: text('What it is called', 80), game: choice('Which game it plays', GAME_NAMES) },
  run: (here, { name, game }) => say(createdView(summaryOf(createCampaign(here, name, game)))),
});

export const use = command({
  name: 'use',
  description: 'Hosts: play a campaign in this channel too, or in a whole category',
  options: {
    name: text('Which campaign'),
    channel: optional(
      channel('A channel or category; this channel if left out', [
        GuildText,
        GuildAnnouncement,
        GuildVoice,
        GuildCategory,
        GuildForum,
        PublicThread,
        PrivateThread,
      ]),
    ),
  },
  suggest: { name: (table, typed) => suggestNames(typed, tablesOfServer(table)) },
  run(here, { name, channel: channels = here.asker.channels }) {
    const { table, channelId } = useCampaign(here, name, channels);
    return say(boundView(table.name, channelId));
  },
});

export const edit = command({
  name: 'edit',
  description: 'Hosts: rename the campaign, or change its game while it is unplayed',
  options: { name: optional(text('Its new name', 80)), game: optional(choice('The game to play', GAME_NAMES)) },
  run(table, { name, game }) {
    if (!name && !game) refuse('Give a new name, a game, or both.');
    if (name) renameCampaign(table, name);
    if (game && !(name && game === table.game)) switchGame(table, game);
    return happened();
  },
});

export const list = command({
  name: 'list',
  description: 'See this server’s campaigns and where they are played',
  run: (table) => whisper(campaignsView(summariesOfServer(table), 0)),
});

export const creators = command({
  name: 'creators',
  description: 'Manage Server: say who may create campaigns',
  options: { who: choice('Who may', { anyone: 'Anyone', admins: 'Only people with Manage Server' }) },
  run(table, { who }) {
    allowCreation(table, who === 'anyone');
    return say({
      content: `${who === 'anyone' ? 'Anyone' : 'Only people with Manage Server'} may now create campaigns.`,
    });
  },
});

export const setupControls: Controls = {
  campaigns: (table, { args: [page] }) => replace(campaignsView(summariesOfServer(table), Number(page))),
};
