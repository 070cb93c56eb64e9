import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath, VERSION } from '../../../src/package.ts';
import { watch } from '../../support/process.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { cleanCopy, expectCompiledOnly, expectWorking, sh, shellEnv } from './support.ts';

async function expectInstalled(program: string, installed: string, modules: string) {
  const elsewhere = scratchFolder();
  const { PATH } = shellEnv();
  expect(await sh(`${program} --version`, elsewhere)).toBe(VERSION);
  expectCompiledOnly(installed, modules);
  await expectWorking((args, settings) => watch(program, args, { cwd: elsewhere, env: { PATH, ...settings } }));
}

test('the file that npm pack makes installs globally', async () => {
  const [source, prefix] = [cleanCopy(), scratchFolder()];
  symlinkSync(packagePath('node_modules'), join(source, 'node_modules'));
  await sh('npm pack', source);
  await sh(`npm install --global --prefix ${prefix} ${join(source, `chronicler-${VERSION}.tgz`)}`, prefix);
  const installed = join(prefix, 'lib/node_modules/chronicler');
  await expectInstalled(join(prefix, 'bin/chronicler'), installed, join(installed, 'node_modules'));
});

test('a git URL installs into a folder', async () => {
  const [source, home] = [cleanCopy(), scratchFolder()];
  await sh('git init -q && git add -A && git -c user.name=Test -c user.email=test@localhost commit -qm Test', source);
  await sh(`npm init -y && npm install git+file://${source}`, home);
  const modules = join(home, 'node_modules');
  await expectInstalled(join(modules, '.bin/chronicler'), join(modules, 'chronicler'), modules);
});
