import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package.ts';
import { watch } from '../support/process.ts';

test('an error reaches the log without a token or the request that it carries', async () => {
  const program = `import { openLog } from '${pathToFileURL(packagePath('bin/log.ts'))}';
    const error = new Error('Bot the.token failed at /webhooks/1/abc-DEF_1/messages and /interactions/2/xyz/callback');
    openLog('info', 'the.token').error({ err: Object.assign(error, { code: 7, requestBody: 'a secret roll' }) });`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', program];
  const { exit, output } = watch(process.execPath, args, { cwd: packagePath() });
  expect(await exit, output.stderr).toBe(0);
  expect(output.stdout).not.toMatch(/the\.token|abc|xyz|secret/);
  expect(JSON.parse(output.stdout).err).toMatchObject({ code: 7, message: expect.stringContaining('failed at') });
});
