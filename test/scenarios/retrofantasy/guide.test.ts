import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/package.ts';
import { asFile, KURG, vale } from './support.ts';

test('the guide’s examples that need a hero all run', async () => {
  const { host, log } = await vale();
  await host.run('/character import', asFile({ ...KURG, name: 'Odo' }));
  const examples = readFileSync(packagePath('docs/retrofantasy.md'), 'utf8').match(/^\/.+/gm);
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) {
    const { text } = await host.run(example);
    expect(
      log.filter(({ msg }) => msg === 'Refused'),
      `${example}: ${text}`,
    ).toEqual([]);
  }
});
