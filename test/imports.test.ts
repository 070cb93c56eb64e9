import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../src/package.ts';

// Biome enforces which folder may import which, but cannot allow types alone.
test.each([
  ['src/views', /\/play\//],
  ['src/store', /\/(rules|dice)\//],
])('%s imports only types from %s', (folder, from) => {
  const files = readdirSync(packagePath(folder), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const imports = files
    .flatMap((name) => readFileSync(packagePath(folder, name), 'utf8').match(/^import [^;]+;/gm) ?? [])
    .filter((statement) => from.test(statement));
  expect(imports).not.toEqual([]);
  expect(imports.filter((statement) => !statement.startsWith('import type'))).toEqual([]);
});
