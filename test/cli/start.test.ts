import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/package.ts';
import { Loopback } from '../../src/practice/loopback/loopback.ts';
import { freePort } from '../hosting/support.ts';
import { launch, watch } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

async function discord() {
  const loopback = await Loopback.start({});
  onTestFinished(() => loopback.stop());
  return loopback;
}

test('a token in .env, as Notepad saves it, is all the set-up there is', async () => {
  const { token, apiUrl } = await discord();
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), `\ufeffDISCORD_TOKEN = "${token}"\r\nDATABASE_PATH=\r\n`, 'utf16le');
  const bot = launch([], folder, { DISCORD_API_URL: apiUrl });
  await bot.prints('https://discord.com/oauth2/authorize?client_id=');
  expect(existsSync(join(folder, 'data/chronicler.sqlite'))).toBe(true);
  bot.child.kill('SIGTERM');
  expect(await bot.exit).toBe(0);
});

test.each([
  ['a rejected token', { DISCORD_TOKEN: 'not.the.token' }, 'Discord rejected the token'],
  ['no token', { DISCORD_TOKEN: '' }, 'There is no token'],
  ['an unwritable database', { DATABASE_PATH: 'file/db.sqlite' }, 'I cannot write to file/db.sqlite'],
  ['a file that is no database', { DATABASE_PATH: 'file' }, 'is not a database'],
  ['a setting that is no number', { BACKUP_DAYS: 'a week' }, 'BACKUP_DAYS must be a whole number'],
  ['a shard that does not exist', { SHARD_IDS: '2', SHARD_COUNT: '2' }, 'from 0 to 1'],
])('%s ends the start with one sentence', async (_, settings, sentence) => {
  const { token, apiUrl } = await discord();
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), 'Some text that is long enough for SQLite to look at.'.repeat(10));
  const bot = launch(['bot'], folder, { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, ...settings });
  expect(await bot.exit).not.toBe(0);
  expect(bot.output.stderr.trim().split('\n')).toEqual([expect.stringContaining(sentence)]);
});

test('without a token, options reach the practice table', async () => {
  const port = await freePort();
  const table = launch(['--port', port], scratchFolder(), {
    DISCORD_API_URL: (await discord()).apiUrl,
    SHARD_COUNT: '4',
  });
  await table.prints(`open at http://127.0.0.1:${port}`);
});

test('stopping npm start stops the bot', async () => {
  const { token, apiUrl } = await discord();
  const settings = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: join(scratchFolder(), 'db.sqlite') };
  // Whatever a .env in the checkout says, this bot keeps to its own folder.
  const unset = { BACKUP_DIR: '', HEALTH_PORT: '', SHARD_COUNT: '', SHARD_IDS: '', LOG_LEVEL: '' };
  const npm = watch('npm', ['start'], { cwd: packagePath(), env: { ...process.env, ...unset, ...settings } });
  await npm.prints('is online');
  npm.child.kill('SIGTERM');
  // The output stays open until the bot itself has ended.
  await npm.exit;
  expect(npm.output.stdout).toContain('Finishing what is in flight');
});
