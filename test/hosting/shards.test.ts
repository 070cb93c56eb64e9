import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shardsIn } from '../../bin/environment.ts';
import { answered, eventually, hosting, logOf, select, stop } from './support.ts';

const SERVERS = 'SELECT guild_id FROM campaigns ORDER BY 1';

test('one process takes as many shards as Discord recommends, whatever is left empty in its settings', async () => {
  const { servers, start, ana } = await hosting({ servers: 3, shards: 3 });
  const bot = await start({ SHARD_COUNT: '', SHARD_IDS: '' });
  expect(
    logOf(bot)
      .flatMap(({ shard }) => shard ?? [])
      .sort(),
  ).toEqual([0, 1, 2]);
  for (const seat of [ana.dm(), ...servers.map((server) => server.ana)])
    expect((await seat.run('/roll 2K1 vs 7')).text).toContain('vs 7');
});

test('two processes start together on one new file, share the play, and make one backup', async () => {
  const { servers, start, path, appOf, loopback, folder } = await hosting({ servers: 4 });
  const requests: string[] = [];
  loopback.rest.on('request', (request) => requests.push(request));
  const bots = await Promise.all(['0', '1'].map((SHARD_IDS) => start({ SHARD_IDS, SHARD_COUNT: '2' })));
  await Promise.all(
    servers.map(async ({ ana }) => {
      for (let round = 0; round < 10; round++)
        await Promise.all(Array.from({ length: 5 }, () => answered(appOf(ana).run('/roll 2K1 vs 7'))));
    }),
  );
  await eventually(() =>
    expect(select(path, 'SELECT count(*) FROM draws GROUP BY campaign_id')).toEqual([50, 50, 50, 50]),
  );

  // Either may die, and either's erasure reaches the other's servers.
  bots[0].child.kill('SIGKILL');
  await bots[0].exit;
  expect((await servers[1].ana.run('/privacy action:erase confirm:true')).text).toMatch(/erased/i);
  expect(select(path, 'SELECT count(*) FROM members')).toEqual([0]);
  await stop(bots[1]);

  expect(requests.filter((request) => request.startsWith('PUT'))).toHaveLength(1);
  expect(select(path, 'SELECT removed_at FROM servers')).toEqual([null, null, null, null]);
  expect(bots.flatMap(logOf).filter(({ level }) => level >= 50)).toEqual([]);
  await stop(await start());
  expect(readdirSync(join(folder, 'data/backups'))).toEqual([expect.stringMatching(/daily\.sqlite$/)]);
});

test('doubling the shards splits a machine’s servers in two, and a backup carries each half', async () => {
  const { servers, start, cli, folder } = await hosting({ servers: 8 });
  const machine = (name: string, SHARD_IDS: string, SHARD_COUNT: string) => ({
    DATABASE_PATH: join(folder, name, 'db.sqlite'),
    SHARD_IDS,
    SHARD_COUNT,
  });
  const before = [machine('a', '0', '2'), machine('b', '1', '2')];
  const bots = await Promise.all(before.map(start));
  for (const [number, { ana }] of servers.entries()) await ana.run(`/roll d6 # story${number}`);
  await Promise.all(bots.map(stop));

  await cli(['backup', 'split'], before[0]);
  const halves = [machine('a', '0', '4'), machine('c', '2', '4')];
  for (const half of halves)
    expect((await cli(['restore', 'split', '--own-shards'], half)).said).toContain('2 campaigns');
  // The other machine only doubles its numbers.
  await Promise.all([...halves, machine('b', '1,3', '4')].map(start));

  for (const [number, { ana }] of servers.entries())
    expect((await ana.run('/campaign log')).text.match(/story\d/g)).toEqual([`story${number}`]);
  const idsOf = (...numbers: number[]) => numbers.map((number) => servers[number].guild.id);
  expect(halves.map(({ DATABASE_PATH }) => select(DATABASE_PATH, SERVERS))).toEqual([idsOf(0, 4), idsOf(2, 6)]);
  expect(readFileSync(halves[1].DATABASE_PATH, 'latin1')).not.toMatch(/story[04]/);
});

test.each(['0,2,3', '0, 2-3', '[0, 2, 3]', '0 2 – 3', '0,2,2,3,'])('SHARD_IDS may be written %s', (SHARD_IDS) => {
  expect(shardsIn({ SHARD_IDS, SHARD_COUNT: 4 })).toEqual({ ids: [0, 2, 3], count: 4 });
});

test.each(['4', '2-1', '-1', 'one', '1.5', '0-99999999999', '[]'])('SHARD_IDS=%s is refused', (SHARD_IDS) => {
  expect(() => shardsIn({ SHARD_IDS, SHARD_COUNT: 4 })).toThrow('from 0 to 3');
});

test('SHARD_COUNT alone means every shard, and SHARD_IDS alone is refused', () => {
  expect(shardsIn({ SHARD_COUNT: 2 })).toEqual({ ids: [0, 1], count: 2 });
  expect(() => shardsIn({ SHARD_IDS: '0' })).toThrow('needs SHARD_COUNT');
});
