import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { hosting, logs, select, stop } from './support.ts';

test('a backup made during play restores that moment, and what it replaces is kept', async () => {
  const { ana, ben, start, cli, folder, path } = await hosting();
  const settings = { RATE_LIMIT: '0' };
  let bot = await start(settings);
  const early = await ana.run('/roll 2K1 vs 7 # early');
  let copying = true;
  const playing = (async () => {
    while (copying) await ben.run('/roll d6');
  })();
  const backup = await cli(['backup', 'my copy.sqlite']).finally(() => {
    copying = false;
  });
  await playing;
  expect(backup).toEqual({ status: 0, said: expect.stringContaining('Wrote and checked my copy.sqlite') });
  expect(statSync(join(folder, 'my copy.sqlite')).mode & 0o077).toBe(0);
  const late = await ana.run('/roll 2K1 vs 7 # late');

  expect(await cli(['restore', 'my copy.sqlite'])).toEqual({ status: 2, said: expect.stringContaining('is in use') });
  // Killed, so that it leaves a write-ahead log which must not be replayed into the restored file.
  bot.child.kill('SIGKILL');
  await bot.exit;
  const { status, said } = await cli(['restore', 'my copy.sqlite']);
  expect(status, said).toBe(0);
  const lines = (file: string) => select(file, 'SELECT line FROM journal').join();
  expect(lines(path)).toBe(lines(join(folder, 'my copy.sqlite')));
  expect(lines(path)).not.toContain('late');
  expect(lines(join(folder, /is now (.*)\./.exec(said)[1]))).toContain('late');

  bot = await start(settings);
  // Enough to reach the lost card's number, were numbers used again.
  const lostCards = ana.inbox.length - select<number>(path, 'SELECT count(*) FROM cards')[0];
  for (let roll = 0; roll < lostCards; roll++) await ana.run('/roll 2K1 vs 7');
  expect((await ana.click(late, 'Roll again')).text).toContain('I do not know that one');
  await ana.click(early, 'Roll again');
  await stop(bot);
  expect(lines(path)).toContain('attempt 2');
});

test('a damaged database is named by the start and the doctor, and the daily backup brings it back', async () => {
  const { ana, start, cli, path } = await hosting();
  const first = await start({ BACKUP_DAYS: '0' });
  await ana.run('/roll 2K1 vs 7 # kept');
  await stop(first);
  expect((await cli(['restore'])).said).toContain('has none');
  const second = await start();
  await logs(second, { msg: 'Backed up' });
  await stop(second);

  writeFileSync(path, readFileSync(path).fill(7, 0, 5000));
  expect(await cli(['bot'])).toEqual({ status: 2, said: expect.stringContaining('chronicler restore') });
  expect(await cli(['doctor'])).toEqual({ status: 1, said: expect.stringMatching(/FAIL +Database: .* is damaged/) });
  const [name] = /chronicler-\S+-daily\.sqlite/.exec((await cli(['restore'])).said);
  expect((await cli(['restore', name])).status).toBe(0);
  await start();
  expect((await ana.run('/campaign log')).text).toContain('kept');
});

test('what is not a sound backup of this release or an earlier one changes nothing', async () => {
  const { ana, start, cli, folder, path } = await hosting();
  expect(await cli(['backup'])).toEqual({ status: 2, said: expect.stringContaining('There is no database') });
  const bot = await start();
  await ana.run('/roll d6');
  await stop(bot);
  await cli(['backup', 'good']);
  expect(await cli(['backup', 'good'])).toEqual({ status: 2, said: expect.stringContaining('already there') });
  const good = readFileSync(join(folder, 'good'));
  const files = {
    empty: '',
    export: '{"format": "chronicler"}'.repeat(50),
    short: good.subarray(0, 20_000),
    newer: good,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  new Database(join(folder, 'newer')).exec('PRAGMA user_version = 999').close();
  const before = readFileSync(path);

  const causes = { empty: 'not a backup', export: 'not a backup', short: 'damaged', newer: 'newer', gone: 'no file' };
  for (const [name, cause] of Object.entries(causes))
    expect(await cli(['restore', name])).toEqual({ status: 2, said: expect.stringContaining(cause) });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a newer release’s database is refused untouched, and can give way to an older backup', async () => {
  const { start, cli, path } = await hosting();
  await stop(await start());
  await cli(['backup', 'older']);
  new Database(path).exec('PRAGMA user_version = 999').close();
  const before = readFileSync(path);
  expect(await cli(['bot'])).toEqual({ status: 2, said: expect.stringContaining('newer Chronicler') });
  expect(readFileSync(path).equals(before)).toBe(true);
  expect((await cli(['restore', 'older'])).status).toBe(0);
  await start();
});

test('a backup that cannot be made is an error in the log, and play goes on', async () => {
  const { ana, start, folder } = await hosting();
  writeFileSync(join(folder, 'file'), '');
  const bot = await start({ BACKUP_DIR: 'file' });
  await logs(bot, { level: 50, msg: expect.stringContaining('Could not back up') });
  expect((await ana.run('/roll 2K1 vs 7')).text).toContain('vs 7');
});

test('the doctor checks everything, makes nothing, and prints an invite with the least permissions', async () => {
  const { start, cli, folder, loopback } = await hosting();
  loopback.gateway.on('connected', () => writeFileSync(join(folder, 'logged in'), ''));
  const fresh = await cli(['doctor']);
  expect(fresh.status, fresh.said).toBe(0);
  // View Channel, Send Messages, Embed Links, Attach Files and Send Messages in Threads.
  expect(fresh.said).toContain(`&permissions=${2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 15 + 2 ** 38}\n`);
  expect(readdirSync(folder)).toEqual([]);

  await logs(await start(), { msg: 'Backed up' });
  expect(await cli(['doctor'])).toEqual({ status: 0, said: expect.stringMatching(/is sound.*free in.*-daily/s) });
  for (const [settings, complaint] of [
    [{ DISCORD_TOKEN: 'not.the.token' }, 'Token: Discord rejected the token'],
    [{ DISCORD_TOKEN: '' }, 'Token: There is no token'],
    [{ DATABASE_PATH: 'logged in/db.sqlite' }, 'Disk: .* is a file'],
  ] as const) {
    const said = expect.stringMatching(`FAIL  ${complaint}`);
    expect(await cli(['doctor'], settings)).toEqual({ status: 1, said });
  }
});
