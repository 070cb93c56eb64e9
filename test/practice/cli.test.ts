import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../../bin/cli/practice.ts';

test('chronicler practice prints its address and how to go live, keeps its own database, and stops cleanly', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'chronicler-'));
  const child = spawn(process.execPath, ['--import', 'tsx', 'bin/chronicler.ts', 'practice', '--port', '0'], {
    env: { ...process.env, DATABASE_PATH: join(folder, 'live.sqlite') },
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec((await lines.next()).value);
  expect((await lines.next()).value).toContain('DISCORD_TOKEN');
  expect(await (await fetch(url)).text()).toContain('Chronicler practice table');
  expect(readdirSync(folder)).toEqual(['practice']);
  child.kill('SIGTERM');
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test.each([
  [['--port', 'x'], 'takes a number'],
  [['--port', '70000'], 'takes a number'],
  [['--prot'], 'Usage'],
])('%j is refused', async (args, reason) => {
  await expect(run(args)).rejects.toThrow(reason);
});
