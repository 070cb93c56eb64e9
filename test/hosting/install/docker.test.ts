import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { watch } from '../../support/process.ts';
import { freePort, hosting, stop } from '../support.ts';
import { NODE_USER, replay } from './replay.ts';
import { cleanCopy, expectCompiledOnly, expectWorking, sh, shellEnv } from './support.ts';

/** A folder whose bin has Node 24 and docker-compose, as .ci/run makes it. */
function tools(): Record<string, string> {
  if (!process.env.NODE_24) throw new Error('Set NODE_24 to a folder whose bin has Node 24 and docker-compose.');
  return shellEnv(process.env.NODE_24);
}

test('the Dockerfile’s steps give a bot that is not root, keeps its data on the volume and reports its health', async () => {
  const shell = tools();
  const { root, workdir, env, says } = await replay(cleanCopy(), shell);
  expect(says.USER).toBe('node');
  expectCompiledOnly(workdir, join(workdir, 'node_modules'));
  // A container has the port to itself; this machine may not.
  expect(env.HEALTH_PORT).toMatch(/^\d+$/);
  const inImage = { ...env, PATH: shell.PATH, HEALTH_PORT: await freePort() };
  const exec = ([program, ...args]: string[], settings: Record<string, string>) =>
    watch(program, args, { cwd: workdir, env: { ...inImage, ...settings }, ...NODE_USER });
  const run = (args: string[], settings: Record<string, string>) =>
    exec([...JSON.parse(says.ENTRYPOINT), ...args], settings);
  const { env: discord } = await hosting();
  const { DISCORD_API_URL } = discord;
  const healthCheck = () => exec(JSON.parse(says.HEALTHCHECK.split('CMD')[1]), { DISCORD_API_URL }).exit;

  const tokenless = run(JSON.parse(says.CMD), { DISCORD_API_URL });
  expect([await tokenless.exit, tokenless.output.stderr]).toEqual([
    2,
    expect.stringMatching(/^There is no token.*\n$/),
  ]);
  expect(await healthCheck()).toBe(1);
  const bot = run(JSON.parse(says.CMD), discord);
  await bot.prints('is online');
  expect(await healthCheck()).toBe(0);
  await stop(bot);
  for (const kept of ['chronicler.sqlite', 'backups']) expect(existsSync(join(root, says.VOLUME, kept))).toBe(true);

  await expectWorking((args, settings) => run(args, { ...settings, DATABASE_PATH: 'data/second/db.sqlite' }));
});

test('Compose accepts its file, and says so when there is no token', async () => {
  const [folder, env] = [cleanCopy(), tools()];
  writeFileSync(join(folder, '.env'), 'DISCORD_TOKEN=\n');
  const refused = watch('docker-compose', ['config'], { cwd: folder, env });
  expect([await refused.exit, refused.output.stderr]).toEqual([1, expect.stringContaining('put the token')]);

  writeFileSync(join(folder, '.env'), 'DISCORD_TOKEN=abc\nDATABASE_PATH=/elsewhere\n');
  const { services } = JSON.parse(await sh('docker-compose config --format json', folder, env));
  expect(services.chronicler).toMatchObject({
    environment: { DISCORD_TOKEN: 'abc', DATABASE_PATH: 'data/chronicler.sqlite' },
    volumes: [{ type: 'volume', target: '/app/data' }],
  });
});
