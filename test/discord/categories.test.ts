import { ChannelType } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { channelPayload } from '../../src/practice/loopback/payloads.ts';
import { seatTable } from '../support/table.ts';

test('a thread follows its channel’s category, after a restart and after the channel is moved', async () => {
  const { host, ana, guild, loopback, ...table } = await seatTable();
  const category = table.addChannel('Vale', { type: ChannelType.GuildCategory });
  const channel = table.addChannel('tavern', { parent: category });
  const inThread = ana.in(table.addThread('back room', { parent: channel, unlisted: true }));
  await host.run('/campaign create name:Highlands game:chronicles');
  await host.run('/campaign use name:Highlands channel:#Vale');
  await table.restart();
  expect((await inThread.run('/campaign status')).text).toContain('Highlands');

  channel.parent = undefined;
  loopback.gateway.dispatch('CHANNEL_UPDATE', channelPayload(channel), guild);
  expect((await inThread.run('/campaign status')).text).toContain('Our Chronicle');
});
