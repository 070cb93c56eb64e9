// Plays both games, and keeps the database and its exports in test/fixtures/VERSION for every later release to open.
// Usage: npm run fixtures. Once a version is released, its fixtures are never made again.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { startBot } from '../bin/bot.ts';
import { deck } from '../commands/deck.ts';
import { packagePath, VERSION } from '../src/package.ts';
import { exportCampaign } from '../src/play/record/export.ts';
import { CHARTER_ID } from '../src/play/table.ts';
import { writeBackup } from '../src/store/backup/copy.ts';
import { withSnapshot } from '../src/store/store.ts';
import { playAtRandom } from '../test/support/random-play.ts';
import type { Seat } from '../test/support/seat.ts';
import { stage } from '../test/support/stage.ts';

const EITHER_GAME = [
  '/roll 3d6+2 # a label with “quotes” and 🎲',
  '/roll 2x d20 secret:true',
  '/gh award amount:3',
  '/points spend',
  '/gh call vs:9',
  '/sheet',
  '/character create name:Odo',
  '/character edit',
  '/character advance',
  '/fight start',
  '/fight add name:Orc',
  '/fight show',
  '/heal 20',
];

const GAMES = {
  chronicles: [
    '/check skill:archery vs:15',
    '/check skill:gambling attribute:spirit vs:12 ask_help:true',
    '/roll 3K2 vs 12 rolled 5 4 2',
    '/gh challenge about:Door stamina:2',
    '/matrix statement:It rains',
    '/contest opponent:Kurg successes:2',
    '/harm amount:3 rounds:2',
    '/harm amount:40',
  ],
  retrofantasy: [
    '/roll d10+7 vs 11',
    '/check terror dice:4',
    '/contest opponent:Kurg skill:STR',
    '/contest opponent:Kurg virtue:Brave',
    '/gh xp amount:30',
    '/fight show',
    '/harm 4d6 location:head',
    '/harm 90',
  ],
};

/** The cards that random play seldom reaches. Ana plays Kurg. */
const RARE: Record<string, (host: Seat, ana: Seat) => Promise<void>> = {
  async chronicles(_host, ana) {
    await ana.run('/check skill:Body vs:7');
    const training = { 'Or a new skill, by training': 'Riding', 'The story': 'A winter of drill' };
    await ana.submit(await ana.run('/character advance'), training);
    await ana.submit(await ana.click(await ana.run('/sheet'), 'Play a disadvantage'));
    await ana.submit(await ana.run('/character edit'), { 'Skills, perks and abilities': 'Archery 3K2' });
  },
  async retrofantasy(host, ana) {
    await host.run('/gh virtue name:Brave opposite:Cautious');
    await host.run('/contest opponent:Kurg virtue:Brave');
    await ana.run('/check skill:STR');
    await ana.submit(await ana.run('/character edit'), { Skills: 'Bow 9' });
    await ana.submit(await ana.choose(await ana.run('/points spend'), 'Get a hint'), { 'What about?': 'The key' });
    await host.run('/fight start');
    await ana.run('/harm 15');
    await host.run('/fight end');
    const [, left] = (await ana.run('/sheet')).text.match(/(\d+)\/\d+\sIP/) ?? [];
    await ana.run(`/harm ${left}`);
    await host.run('/heal amount:40 character:Kurg');
  },
};

let finish = async (): Promise<void> => {};
const table = await stage(startBot, { realDice: true }, (verdict) => {
  finish = verdict;
});
const path = table.databasePath;

async function missingKinds(): Promise<string[]> {
  const cards = await withSnapshot(path, ({ upkeep, rows }) =>
    upkeep.allCampaigns().flatMap(({ id }) => rows.cards.list(id)),
  );
  return [...deck.keys()].filter((name) => !cards.some(({ kind, struck }) => kind === name && !struck));
}

async function play(game: string, own: string[]): Promise<void> {
  const channel = table.addChannel(game);
  const [host, ana, ben, cy] = [table.host, table.ana, table.ben, table.cy].map((seat) => seat.in(channel));
  const commands = [...EITHER_GAME, ...own];
  await host.run(`/campaign create name:${game} game:${game}`);
  await host.run('/session start');
  for (const [seat, name] of [
    [ana, 'Kurg'],
    [ben, 'Mira'],
  ] as const) {
    await seat.run(`/character quick name:${name}`);
    const asked = host.inbox.findLast(({ buttons }) => buttons.includes('Approve'));
    if (asked) await host.click(asked, 'Approve');
  }
  await RARE[game]?.(host, ana);
  for (const command of commands) await (/^\/(gh|fight)/.test(command) ? host : ben).run(command);
  await playAtRandom({ ...table, host, ana, ben, cy }, { seed: game, steps: 600, commands });
  await host.click(await host.run('/undo'), /^Undo/);
  await host.run('/session end');
  // The second session is left open, secret and all.
  await host.run('/session start');
  await ana.run('/roll 2d6');
}

for (const [game, commands] of Object.entries(GAMES)) await play(game, commands);
await table.stop();

const folder = packagePath('test/fixtures', VERSION);
mkdirSync(folder, { recursive: true });
writeBackup({ path, to: `${path}.copy` });
writeFileSync(join(folder, 'database.sqlite.gz'), gzipSync(readFileSync(`${path}.copy`)));
const charters = await withSnapshot(path, ({ upkeep, rows }) =>
  upkeep.allCampaigns().flatMap(({ id }) => rows.charters.get(id, CHARTER_ID) ?? []),
);
for (const { campaignId, name } of charters.filter((charter) => charter.name in GAMES)) {
  const { file } = await exportCampaign({ path, campaignId });
  writeFileSync(join(folder, `${name}.json.gz`), file.name.endsWith('.gz') ? file.data : gzipSync(file.data));
}
const missing = await missingKinds();
console.log(`Wrote ${folder}, with ${deck.size - missing.length} of ${deck.size} kinds of card.`);
if (missing.length > 0) console.log(`Without: ${missing.join(', ')}.`);
await finish();
