import { test } from 'vitest';
import { expectUndoRestores } from '../support/random-play.ts';
import { seatTable } from '../support/table.ts';

const commands = [
  '/roll 2K2 vs 12',
  '/roll 2K1 vs 7 spend 2',
  '/roll 2K1 vs 7 secret:true',
  '/roll 3x d6',
  '/gh award amount:2',
  '/gh award amount:-2 player:@ben',
  '/gh correct vs:9 modifier:1',
  '/points give player:@ana amount:2',
  '/campaign party player:@cy mark:away',
  '/campaign settings setting:Most points value:4',
  '/campaign edit name:Saga',
];

test.each(['a', 'b', 'c'])('any play, undone in reverse, restores the start (seed %s)', async (seed) => {
  const table = await seatTable();
  await table.host.run('/campaign host add:@host');
  for (const seat of [table.host, table.ana, table.ben, table.cy]) await seat.run('/roll d6');
  await expectUndoRestores(table, { seed, steps: 80, commands });
});
