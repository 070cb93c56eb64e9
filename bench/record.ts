// How long another server's rolls wait while a large campaign is exported, imported, recapped, erased and deleted.
// Usage: npx tsx bench/record.ts [ENTRIES]
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { startBot } from '../bin/bot.ts';
import type { File } from '../src/message.ts';
import { packagePath } from '../src/package.ts';
import { tableFor } from '../src/play/campaigns.ts';
import { rollTyped } from '../src/play/chronicles/check/typed-roll.ts';
import { exportCampaign } from '../src/play/record/export.ts';
import { askerAt, worldOf } from '../src/play/world.ts';
import { App } from '../src/practice/app/app.ts';
import { FILE_LIMIT } from '../src/practice/limits/message.ts';
import { withStore } from '../src/store/store.ts';
import { stage } from '../test/support/stage.ts';

const entries = Number(process.argv[2] ?? 100_000);
const ROLLS_A_COMMIT = 1000;
const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

let verdict = async (): Promise<void> => {};
const table = await stage(startBot, { realDice: true }, (atEnd) => {
  verdict = atEnd;
});
const { host, ana, ben, cy, loopback } = table;
const other = await table.addServer();

/** All in one session, which is the worst case for its digest, recap and verification. */
async function playLongCampaign(): Promise<number> {
  await host.run('/campaign create name:Saga game:chronicles');
  await host.run('/session start');
  const askers = [ana, ben, cy].map(({ id, name }) => askerAt(table.guild.id, { id, name }, [table.channel.id]));
  return withStore(table.databasePath, async (store) => {
    const world = worldOf(store);
    for (let done = 0; done < entries; done += ROLLS_A_COMMIT) {
      await store.commit.run(() => {
        for (let roll = done; roll < Math.min(entries, done + ROLLS_A_COMMIT); roll++) {
          const seat = tableFor(world, askers[roll % askers.length]);
          rollTyped(seat, seat.me, `3K2+1 vs 12 # climb wall ${roll}`, false);
        }
      });
    }
    return tableFor(world, askers[0]).id;
  });
}

/** A seat would wait for the whole bot to be idle, so this watches for its own answer. */
async function timeRoll(): Promise<number> {
  const start = performance.now();
  const interaction = new App(loopback, other.ana.person, other.channel).run('/roll 2K1 vs 7', []);
  while (!interaction.original?.message.content) await pause(1);
  return performance.now() - start;
}

async function measure(name: string, expected: string, act: () => Promise<{ text: string }>): Promise<void> {
  const waits: number[] = [];
  let busy = true;
  const rolling = (async () => {
    for (; busy; await pause(20)) waits.push(await timeRoll());
  })();
  const start = performance.now();
  const reply = await act();
  const seconds = (performance.now() - start) / 1000;
  busy = false;
  await rolling;
  if (!reply.text.toLowerCase().includes(expected)) throw new Error(`${name} answered: ${reply.text}`);
  waits.sort((one, next) => one - next);
  const [median, longest] = [waits[waits.length >> 1], waits[waits.length - 1]].map(Math.round);
  console.log(`| ${name} | ${seconds.toFixed(1)} s | ${waits.length} | ${median} ms | ${longest} ms |`);
}

/** Through Discord if it fits, and otherwise from the command line, beside the running bot. */
async function importFile(file: File): Promise<{ text: string }> {
  if (file.data.length <= FILE_LIMIT) return host.run('/campaign import', file);
  const path = join(dirname(table.databasePath), file.name);
  writeFileSync(path, file.data);
  const place = ['--server', table.guild.id, '--channel', table.channel.id, '--host', host.id];
  const command = ['--import', 'tsx', packagePath('bin/chronicler.ts'), 'import', path, ...place];
  const env = { DATABASE_PATH: table.databasePath };
  return { text: (await promisify(execFile)(process.execPath, command, { env })).stdout };
}

const campaignId = await playLongCampaign();
await timeRoll();
console.log(`${entries} entries; Node ${process.version}; ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Took | Rolls meanwhile | Median wait | Longest wait |\n|---|---|---|---|---|');
await measure('End the session', 'is over', () => host.run('/session end'));
await measure('Verify', 'is verified', () => host.run('/session verify'));
await measure('Export', 'saga', () => host.run('/campaign export'));
// At this size the file may be past the attachment limit, and so not in that reply.
const { file } = await exportCampaign({ path: table.databasePath, campaignId });
await measure('Import', 'imported', () => importFile(file));
await measure('Erase a player from both copies', 'erased', () => ben.run('/privacy action:erase confirm:true'));
const question = await host.run('/campaign delete');
await measure('Delete', 'deleted', () => host.click(question, /^Delete/));
const peak = process.resourceUsage().maxRSS * 1024;
const unpacked = file.name.endsWith('.gz') ? gunzipSync(file.data) : file.data;
console.log(
  `\nThe export is ${megabytes(file.data.length)}, ${megabytes(unpacked.length)} unpacked. Peak memory: ${megabytes(peak)}.`,
);
await verdict();
