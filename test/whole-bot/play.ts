import { onTestFinished } from 'vitest';
import { expectSoundIndex } from '../support/search-index.ts';
import { seatTable } from '../support/table.ts';
import { waitingCards } from './checks/waiting.ts';
import {
  bringLow,
  erasePlayer,
  exportAndImport,
  fightOn,
  fillParty,
  finishCard,
  MOVES,
  undoOlderBlow,
} from './moves.ts';
import { depthsMissed } from './reach.ts';
import { Run } from './run.ts';

async function playUntil(run: Run, steps: number): Promise<void> {
  while (run.steps.length < steps) await run.chance.weighted(MOVES, ([, weight]) => weight)[0](run);
}

/** Plays a campaign for about so many steps. At the end its cards are moved on, and everyone is erased in turn. */
export async function playCampaign(game: string, seed: string, steps: number): Promise<Run> {
  const table = await seatTable();
  const { host } = table;
  await host.run(`/campaign create name:Vale game:${game}`);
  const run = new Run(table, game, `${game} ${seed}`);
  onTestFinished(() => run.close());
  const { chance, markers, players } = run;

  await fillParty(run);
  await run.command(host, '/session start');
  const lurker = markers.coin(host.id, 'flagged');
  await run.command(host, `/gh npc name:${lurker} hidden:true`);
  if (chance.odds(0.5)) {
    await run.command(host, '/fight start');
    await run.command(host, `/fight add name:${markers.coin(host.id, null)} count:2`);
    await run.command(host, `/fight add name:${lurker} hidden:true`);
  }

  await playUntil(run, steps / 2);
  for (let tries = 0; tries < 20 && depthsMissed(run).length > 0; tries++) {
    await fillParty(run);
    await (depthsMissed(run).includes('reaction') ? fightOn : bringLow)(run);
  }
  await undoOlderBlow(run);
  await playUntil(run, steps);

  await erasePlayer(run);
  for (const card of waitingCards(run).slice(0, 6)) await finishCard(run, card);
  await exportAndImport(run);
  await expectSoundIndex(table.databasePath);
  for (const seat of [host, ...players]) await run.erasures.erase(seat);
  return run;
}
